point: 1 分
points: <<points>> 分
digits: 用小数作答时，需保留 <<digits>> 位有效数字。
as_functions: 将结果表示为 <<x>> 的函数。
positive: 以 <<positive>>为正类。
pooling: 合并协方差的除数取 <<divisor>>，其中 $N$ 为样本总数。
pooling_given: 合并协方差取各类协方差以先验概率为权的加权平均。
own_divisor: 各类自身协方差的除数取 <<divisor>>，其中 $n$ 为该类的样本数。
before_projection: 全体数据的均值和协方差按投影前的数据计算。
after_projection: 各类的均值和方差按投影后的数据计算。
score_rows: 按样本的顺序写出得分，每个样本一行。
fisher_is: Fisher 准则函数是投影后两类均值之差的平方除以投影的合并方差。
cut_midway: 两个相邻取值之间的分界点取二者的中点。
scale_joint: 取边界函数 $g(<<x>>) = \ln(p(<<x>> \mid <<first>>)\, P(<<first>>)) - \ln(p(<<x>> \mid <<second>>)\, P(<<second>>))$，不要对它缩放。
scale_ratio: 取似然比与其阈值的自然对数之差作为边界函数 $g(<<x>>)$，并选取符号，使它在判为 <<decision>> 之处为正。
scale_free: 系数与函数的形式有关，因此请同时写出该函数。
only_wrong_classes: 只有判为错误的类别才计为错误。
decision: 对观测样本进行分类。
action: 对该观测样本应采取哪个决策？
break_even_prior: 先验概率 $P(<<first>>)$ 为多少时，两个决策对该观测样本不分优劣？
shape: 决策边界是什么形状？
shape_all: 每两个决策之间的边界各是什么形状？
shape_of: <<a>> 与 <<b>> 之间的决策边界是什么形状？
sketch: 画出各类及决策域的示意图。
sketch_alone: 画出等密度线的示意图。
sketch_1d: 画出以先验概率加权的各类分布，并标出决策域。
sketch_1d_unweighted: 画出各类的分布，并标出决策域。
sketch_1d_alone: 画出该分布的示意图。
roc: 画出似然比检验的 ROC 曲线。
ellipse: 画出 $<<level>>\,\%$ 控制椭圆。
outliers_all: 每一类中哪些样本超出了该类的 $<<level>>\,\%$ 控制限？写出它们的编号（在类内从 1 开始编号）。
outliers_of: <<a>> 类中哪些样本超出了该类的 $<<level>>\,\%$ 控制限？写出它们的编号（从 1 开始编号）。
find: 求<<quantities>>。
prior_all: 先验概率
prior_of: 先验概率 $P(<<a>>)$
mean_all: 各类的均值向量
mean_of: <<a>> 类的均值向量
mean_1d_all: 各类的均值
mean_1d_of: <<a>> 类的均值
covariance_all: 各类的协方差矩阵
covariance_of: <<a>> 类的协方差矩阵
covariance_1d_all: 各类的方差
covariance_1d_of: <<a>> 类的方差
pooled_covariance: 合并协方差矩阵
pooled_covariance_1d: 合并方差
correlation_all: 每一类中特征间的相关系数
correlation_of: <<a>> 类中特征间的相关系数
correlation_matrix_all: 各类的相关矩阵
correlation_matrix_of: <<a>> 类的相关矩阵
determinant_all: 各协方差矩阵的行列式
determinant_of: <<a>> 类协方差矩阵的行列式
inverse_all: 各协方差矩阵的逆矩阵
inverse_of: <<a>> 类协方差矩阵的逆矩阵
constant_all: 各类的归一化常数
constant_of: <<a>> 类的归一化常数
density_all: 类条件概率密度 $p(<<x>> \mid \omega_k)$ 的表达式
density_of: 密度 $p(<<x>> \mid <<a>>)$ 的表达式
euclidean_distance_all: <<x>> 到各类均值的欧氏距离
euclidean_distance_of: <<x>> 到 <<a>> 类均值的欧氏距离
mahalanobis_distance_all: <<x>> 到各类均值的马氏距离
mahalanobis_distance_of: <<x>> 到 <<a>> 类均值的马氏距离
mahalanobis2_all: <<x>> 到各类均值的马氏距离的平方
mahalanobis2_of: <<x>> 到 <<a>> 类均值的马氏距离的平方
likelihood_all: 似然 $p(<<x>> \mid \omega_k)$
likelihood_of: 似然 $p(<<x>> \mid <<a>>)$
joint_all: 各乘积 $p(<<x>> \mid \omega_k)\, P(\omega_k)$
joint_of: 乘积 $p(<<x>> \mid <<a>>)\, P(<<a>>)$
evidence: 证据因子 $p(<<x>>)$
posterior_all: 后验概率 $P(\omega_k \mid <<x>>)$
posterior_of: 后验概率 $P(<<a>> \mid <<x>>)$
risk_all: 每个决策的条件风险
risk_of: 决策 <<a>> 的条件风险
conditional_error: <<x>> 处的条件错误率
ratio: 似然比 $p(<<x>> \mid <<first>>) / p(<<x>> \mid <<second>>)$
log_ratio: <<first>> 对 <<second>> 的对数似然比（取自然对数）
posterior_ratio: 后验概率之比 $P(<<first>> \mid <<x>>) / P(<<second>> \mid <<x>>)$
threshold: <<first>> 对 <<second>> 的似然比阈值
threshold_on_it: 该似然比的阈值
discriminant_all: 各判别函数
discriminant_of: <<a>> 的判别函数
boundary: 决策边界的方程
boundary_all: 每两个决策之间的边界方程
boundary_of: <<a>> 与 <<b>> 之间的边界方程
weights: 边界函数的权向量 $\mathbf{w}$
weights_all: 每个判别函数的权向量
weights_of: <<a>> 的判别函数的权向量
bias: 边界函数的常数项 $w_0$
bias_too: 常数项 $w_0$
bias_all: 每个判别函数的常数项
bias_of: <<a>> 的判别函数的常数项
region_all: 各决策域
region_of: <<a>> 的决策域
randomisation: 似然比等于阈值时判为 <<other>> 的概率
cuts: 决策发生改变的分界点（<<x>> 的值）
regions: 从左到右各区间上的决策
chance_all: 各真实类别下作出每个决策的概率
chance_of: 真实类别为 <<b>> 时判为 <<a>> 的概率
error: 总错误率
error_all: 每一类的错误率及总错误率
error_of: <<a>> 类的错误率
reject_rate: 拒识率
expected_loss: 期望损失
power: 检验的功效（<<other>> 类被正确判别的概率）
sensitivity: 灵敏度
specificity: 特异度
auc: ROC 曲线下的面积
bhattacharyya_distance: 巴氏（Bhattacharyya）距离
bhattacharyya_bound: 错误率的巴氏（Bhattacharyya）界
chernoff_bound: 错误率最紧的切尔诺夫（Chernoff）界
least_favourable_prior: 最不利先验概率 $P(<<first>>)$
fisher_direction: Fisher 投影方向
fisher_criterion: Fisher 准则函数的值
total_mean: 全体数据的均值
total_covariance: 全体数据的协方差矩阵
eigenvalues: 总协方差矩阵的全部特征值（从大到小排列）
components: 各主成分的方向
components_first: 第一主成分的方向
components_kept: 所保留的各主成分的方向
explained: 每个特征值占总方差的比例
scores: 中心化样本的主成分得分
control_limit: 马氏距离平方的 $<<level>>\,\%$ 控制限
