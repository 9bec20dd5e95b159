named: <<symbol>>（<<label>>）
classes: 类别为 <<classes>>。
one_class: 只有一个类别 <<classes>>。
features: 特征为 <<features>>。
one_feature: 特征为 <<features>>。
many_features: 特征依次为 <<first>>至 <<last>>。
class: 类别
feature: 特征
sample_number: 编号
samples: 训练样本如下：
samples_alone: 样本如下：
long_samples: 各类的训练样本数为 <<sizes>>。数据表太大，这里只列出开头部分：
likelihoods: 在观测值 $x$ 处，各类的似然为 <<values>>。
all_normal: 各类均服从正态分布，参数为
normal: <<classes>> 类服从正态分布，参数为
independent: 各特征在类内相互独立。
binary: 每个特征取 0 或 1，取 1 的概率如下：
probabilities: <<x>> 取各值的概率如下：
density: <<x>> 的概率密度为
densities: <<x>> 的类条件概率密度为
constant: 其中 <<constants>> 为归一化常数。
constants: 其中 <<constants>> 为归一化常数。
one_normal: 在 <<omega>> 类中，<<x>> 服从均值为 <<mean>>、方差为 <<variance>> 的正态分布。
uniform: 在 <<omega>> 类中，<<x>> 服从 <<low>> 到 <<high>> 之间的均匀分布。
triangular: 在 <<omega>> 类中，<<x>> 服从 <<low>> 到 <<high>> 之间的三角分布，峰值位于 <<mode>> 处。
exponential: 在 <<omega>> 类中，<<x>> 服从率参数为 <<rate>> 的指数分布。
laplace: 在 <<omega>> 类中，<<x>> 服从位置参数为 <<location>>、尺度参数为 <<scale>> 的拉普拉斯分布。
cauchy: 在 <<omega>> 类中，<<x>> 服从位置参数为 <<location>>、尺度参数为 <<scale>> 的柯西分布。
rayleigh: 在 <<omega>> 类中，<<x>> 服从尺度参数为 <<scale>> 的瑞利分布。
gamma: 在 <<omega>> 类中，<<x>> 服从形状参数为 <<shape>>、率参数为 <<rate>> 的伽马分布。
poisson: 在 <<omega>> 类中，<<x>> 服从均值为 <<rate>> 的泊松分布。
bernoulli: 在 <<omega>> 类中，<<x>> 以概率 <<p>> 取 1，否则取 0。
binomial: 在 <<omega>> 类中，<<x>> 服从 $n = <<n>>$、成功概率为 <<p>> 的二项分布。
using: 只使用 <<features>>。
using_all: 使用全部特征。
anew: 不再沿用上述约定，重新估计模型。
transform: 先把每个测量值 $x$（包括观测值）替换为 <<formula>>，再用新的值计算。
components: 用全体样本的均值将数据中心化，投影到主成分上，并只保留 <<components>>。
unit_components: 每个主成分方向的长度取为 1，且第一个非零分量为正。
estimate: 假设各类服从正态分布，并由样本估计其参数。
words: 假设各特征在类内相互独立，并用频率估计其概率。
mixed: 假设每个分类型特征在类内与其他特征相互独立，并用频率估计其概率。数值特征视为服从正态分布。
smoothing: 对频数作拉普拉斯平滑：在每一类中，对该特征在任一类中出现过的每个取值，将其频数加 <<count>>。先验概率不作平滑。
no_smoothing: 不对频数作平滑。
divisor: 方差和协方差的除数取 <<divisor>>，其中 $n$ 为样本数。
pooled: 各类共用一个合并协方差，除数取 <<divisor>>，其中 $N$ 为样本总数。
now_smoothing: 现对频数作拉普拉斯平滑：在每一类中，对该特征在任一类中出现过的每个取值，将其频数加 <<count>>。先验概率不作平滑。
now_no_smoothing: 现不对频数作平滑。
now_divisor: 现将方差和协方差的除数改为 <<divisor>>。
now_pooled: 现令各类共用一个合并协方差，除数取 <<divisor>>，其中 $N$ 为样本总数。
diagonal: 将各特征视为在类内相互独立，即估计出的协方差矩阵都是对角阵。
priors: 先验概率为 <<priors>>。
other_priors: 取先验概率 <<priors>>。
sample_priors: 先验概率由各类的样本数估计。
equal_priors: 各类的先验概率相等。
loss: 损失
decide: 决策 <<name>>
truth: 真实类别 <<name>>
actions: 可采取的决策包括 <<actions>>。
loss_by_decision: 决策表如下，表中为损失，每行对应一个决策，每列对应一个真实类别：
loss_by_truth: 决策表如下，表中为损失，每行对应一个真实类别，每列对应一个决策：
earlier_loss: 沿用第 (<<part>>) 小题的决策表。
reject: 正确决策的损失为 0，错误决策的损失为 1。分类器也可以拒识（<<action>>），其损失为 <<loss>>。
zero_one: 设正确决策的损失为 0，错误决策的损失为 1。
confusion: 对分类器进行测试，得到如下计数：
truly_positive: 实际为阳性
truly_negative: 实际为阴性
called_positive: 判为阳性
called_negative: 判为阴性
symbols: 将 <<symbols>> 视为已知。
assume: 假设 <<conditions>>。
set: 设 <<values>>。
observation: 观测值为 <<values>>。
other_observation: 现设观测值为 <<values>>。
no_observation: 不考虑观测值。
local: 各小题中补充或改变的条件只对该小题有效。
max-posterior: 采用最大后验概率准则。
min-error: 采用最小错误率贝叶斯决策。
min-risk: 采用最小风险贝叶斯决策。
max-likelihood: 采用最大似然准则。
max-probability: 采用最大概率准则，即先验概率相等且正确决策无损失时的最小风险决策。
neyman-pearson: 采用 Neyman-Pearson 准则，限定 <<limited>>类的错误率不超过 <<limit>>。
randomised: 必要时采用随机化决策，以达到该上限。
minimax: 采用最小最大准则。
nearest-euclidean: 按欧氏距离，判为均值最近的类。
nearest-mahalanobis: 按马氏距离，判为均值最近的类。
fisher: 采用 Fisher 线性判别，分界点取两个投影均值的中点。
rule: 给定如下规则：若 <<condition>>，则判为 <<decision>>。
rule_next: 否则，若 <<condition>>，则判为 <<decision>>。
no_rule: 不再使用给定的规则。
rule_rest: 其余情况判为 <<decision>>。
