transform: 把每个值 $x$ 替换为 <<formula>>。以下各特征的符号均表示变换后的值。
transformed: “<<name>>”类变换后的样本：
transformed_observation: 对观测值作同样的变换。
total_mean: 主成分分析把各类样本合在一起处理。全体样本的均值为：
total_covariance: 全体样本的协方差矩阵为：
eigenvalues: 各主成分方向上的方差是协方差矩阵的特征值，即下列方程的根：
roots: 按从大到小排列：
eigenvalues_diagonal: 协方差矩阵是对角阵，因此其特征值就是各个方差，按从大到小排列。
eigenvalues_numeric: 各主成分方向上的方差是协方差矩阵的特征值。矩阵阶数较高，故用数值方法求出，并按从大到小排列。
explained: 每个主成分的方差贡献率是其特征值占总方差的比例。
components: 主成分方向是 <<matrix>> 的特征向量。
unit_rows: 将各主成分方向的长度归一化为 1，并使第一个非零分量为正，即得下列矩阵的各行：
scores: 样本的主成分得分是它与总均值之差在各主成分上的投影。对第一个样本：
score_rows: 全部样本的得分（每行一个样本）：
class_scores: 分类器以主成分得分为输入。“<<name>>”类的得分为：
scores_summed: 每个样本减去总均值后投影到各主成分上。分类器以这些得分为输入；得分数量太多，不再列出。
observation_scores: 对观测值作与样本相同的中心化和投影。
