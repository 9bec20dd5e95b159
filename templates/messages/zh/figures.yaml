caption_plane: 各类及决策域。
caption_class: 该类的分布。
caption_ellipses: 等密度椭圆对应的马氏距离为 1 和 2。
caption_one_ellipse: 等密度椭圆对应的马氏距离为 1。
caption_priors: 以先验概率加权的各类分布及决策域。
caption_unweighted: 各类的分布及决策域。
caption_losses: 按决策规则加权后的各类分布。错判带来的额外损失为 <<costs>>。
caption_threshold: 各类的分布（第二类已乘以阈值 $\theta$）及决策域。
caption_roc: 似然比检验的 ROC 曲线。正类为 <<name>>。
caption_ellipse: 每一类的样本落入其控制椭圆的概率为 $<<level>>\,\%$。
caption_thinned: 图中只画出了部分样本。
caption_examples: 作图时取 <<values>>。
feature: <<name>> <<symbol>>
component: 第 <<number>> 主成分
transformed: <<name>>（变换后）
density: 概率密度
weighted_density: 加权概率密度
probability: 概率
weighted_probability: 加权概率
false_positive_rate: 假阳性率
true_positive_rate: 真阳性率
class: <<name>>（<<symbol>>）
curve: <<name>>：<<symbol>>
region_class: <<region>>：判为“<<name>>”
region_action: <<region>>：<<name>>
tie: 平局
boundary: 决策边界
no_boundary: 此范围内没有决策边界
mean: 均值
direction: Fisher 投影方向
observation: 观测样本
observation_outside: 指向观测样本
outlier: 离群点
cut_at: 分界点：<<places>>
cuts_at: 分界点：<<places>>
cuts: 分界点
cut_outside: 图外的分界点：<<places>>
cuts_outside: 图外的分界点：<<places>>
some_values: 只画出了部分取值
no_cut: 没有分界点
error: <<symbol>> 类的错误
errors: 错误
peak_cut_off: 最高峰已截去
roc: ROC 曲线
guessing: 随机猜测
operating_point: 所用规则的工作点
