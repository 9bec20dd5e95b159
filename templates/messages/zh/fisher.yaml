difference: 两类均值之差（第二类减第一类）：
direction: 相对于类内离散程度而言，Fisher 投影方向使投影后的两类均值分得最开。
criterion: Fisher 准则函数是投影后两类均值之差的平方与投影的合并方差之比。在最佳方向上，其值为：
projected_means: 将两类均值投影到该方向上。
midpoint: 取两个投影均值的中点为分界点。
projected_observation: 对观测值作同样的投影。
decision: 投影小于中点时判为第一类，大于中点时判为第二类。
discriminant: Fisher 判别规则比较下列线性函数，它们使用合并协方差矩阵，不含先验概率。
boundary: 决策边界由投影恰好落在中点上的点组成。
