separation: 两类的协方差矩阵相同，因此起决定作用的是两类均值之间的马氏距离 $\Delta$。其平方为：
log_ratio_is_normal: 对数似然比是特征的线性函数，因此在每一类中都服从正态分布：
score_means: 边界函数 <<function>> 是线性的，因此在每一类中都服从正态分布。其均值为：
score_variances: 其方差为：
