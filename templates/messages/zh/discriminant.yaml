logarithm: 对密度与先验概率之积取对数，略去各类共有的常数，作为判别函数：
log_likelihood: 对密度取对数，略去各类共有的常数，作为判别函数：
spherical: 各类的协方差矩阵都等于 $\sigma^2 \mathbf{I}$。二次项和行列式与类别无关，略去后得到线性函数。
common: 各类的协方差矩阵相同。二次项和行列式与类别无关，略去后得到线性函数。
common_one: 各类的方差相等。二次项和方差的对数与类别无关，略去后得到线性函数。
general: 各类的协方差矩阵不同，没有别的项可以略去，判别函数是二次的。
general_one: 各类的方差不同，没有别的项可以略去，判别函数是二次的。
quadratic_weights: 二次项的系数矩阵：
weights: 一次项的权向量：
bias: 常数项：
assembled: 判别函数为：
joint: 证据因子对各类都相同，因此可取密度与先验概率之积作为判别函数。
likelihood: 直接取密度作为判别函数。
risk: 取决策的加权损失的相反数作为判别函数，函数值最大者风险最小。
threshold: 比较似然比与阈值，等价于比较这两个判别函数。
log_ratio: 对数似然比是特征的二次函数。
log_ratio_linear: 协方差矩阵相等，二次项相互抵消，因此对数似然比是线性的。
read_weights: 权向量的各分量就是 <<function>> 中各特征的系数。
read_bias: 偏置就是 <<function>> 的常数项。
log_ratio_linear_one: 方差相等，二次项相互抵消，因此对数似然比是线性的。
