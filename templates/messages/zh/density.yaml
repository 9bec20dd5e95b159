normal: 在<<name>>类中，<<x>> 服从正态分布，参数为 <<parameters>>。
uniform: 在<<name>>类中，<<x>> 服从均匀分布，区间端点为 <<parameters>>。
exponential: 在<<name>>类中，<<x>> 服从指数分布，率参数为 <<parameters>>。
laplace: 在<<name>>类中，<<x>> 服从拉普拉斯分布，参数为 <<parameters>>。
cauchy: 在<<name>>类中，<<x>> 服从柯西分布，参数为 <<parameters>>。
rayleigh: 在<<name>>类中，<<x>> 服从瑞利分布，参数为 <<parameters>>。
gamma: 在<<name>>类中，<<x>> 服从伽马分布，参数为 <<parameters>>。
triangular: 在<<name>>类中，<<x>> 服从三角分布，参数为 <<parameters>>。
poisson: 在<<name>>类中，<<x>> 服从泊松分布，均值为 <<parameters>>。
bernoulli: 在<<name>>类中，<<x>> 以概率 <<parameters>> 取 1，否则取 0。
binomial: 在<<name>>类中，<<x>> 服从二项分布，参数为 <<parameters>>。
normalised: 代入归一化常数，密度为：
at_observation: 将观测值代入密度函数。
from_table: 从该类的概率表中查出观测值的概率。
outside: <<name>>类不可能出现 <<observed>>，该值在其支撑集之外。
each_feature: 各个特征的观测值单独的似然：
naive: 假定各特征在类内相互独立，因此将它们的似然相乘。
normalise: 密度的积分必须为 1，因此<<name>>类的常数 <<constant>> 等于所给函数曲线下面积的倒数。
check: <<name>>类的密度曲线下的面积已经是 1，无需再乘系数。
already_normalised: <<name>>类的分布本身已经归一化。
bell_height: 正态密度前面的系数使其积分为 1。
constants_multiply: 特征相互独立，各自的归一化常数相乘。
numerical_integral: 该积分未找到闭式表达，故用数值方法计算。
counted: 统计 <<x>> 的各个取值在每一类中的频数：
smoothed: 用频率估计某取值在某类中的概率。为避免出现零概率，先给该特征的 $V$ 个取值的频数各加上 <<smoothing>>。
observed_share: 观测值的似然：
estimated: 概率的估计值：
all_samples: 样本总数
shares: 用某取值在某类中出现的频率估计它在该类中的概率。
column_mean: 假定数值特征在每一类中服从正态分布。其样本均值为：
column_variance: 其样本方差为：
pooled_variance: 其各类的合并方差为：
mean: 均值是各取值以其概率为权的加权平均。
variance: 方差等于平方的均值减去均值的平方。
mean_vector: 各数值特征的均值构成均值向量。
diagonal: 相互独立的特征互不相关，因此协方差矩阵中只有它们的方差。
log: 取对数把每个密度化为和式，且不改变大小顺序。
log_without: 取对数把每个密度化为和式。其中 <<shared>> 这一项对各类都相同，可以略去。
log_discriminant: 再加上先验概率的对数，即得判别函数。
against_threshold: 似然比大于阈值，等价于第一类的密度大于第二类的密度与阈值之积。
