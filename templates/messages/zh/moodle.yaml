decimals: 请输入小数而非分数，并至少保留 <<digits>> 位有效数字。
on_paper: 请在纸上完成本小题，然后与解答对照。
scaled: 请缩放每个方向向量，使其第一个非零分量为 1。
decision: 决策
regions: 从左到右的决策
outliers: 离群点
none: 无
shape: 决策边界的形状
rest_on_paper: 请在纸上完成本小题的其余部分，然后与解答对照。
