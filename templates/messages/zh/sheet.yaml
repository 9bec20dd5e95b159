name: 姓名
id: 学号
due: 截止日期
points: 分值
digits: 除小题另有说明外，答案请写成精确值，或至少保留两位有效数字的小数。
work_how: 请在每个名称后面写出答案（数或公式）。计算过程请另起行书写。
work_forms: 向量写成 (1; 2)，矩阵按行写成 [1 2; 3 4]，决策写其名称或“平局”。
work_name: 名称 <<name>> 表示 <<meaning>>。
work_figure: 请在作业纸上作图。
work_words: 请用文字作答。
