lagrange: 要在<<limited>>类的错误率 <<alpha>> 不超过 <<limit>> 的条件下，使<<other>>类的错误率 <<beta>> 最小。引入拉格朗日乘子 $\nu$，求下式的最小值：
lagrange_least: 当区域 <<region>> 恰好由使括号内的式子为负的点组成时，上式最小。因此，该规则是将似然比 $\Lambda$ 与阈值 <<theta>> 比较。
from_limit: 阈值由错误率上限确定：
loose_limit: 上限十分宽松，凡是<<other>>类可能出现的地方都可以判为该类。此时该类没有错误，用足上限也不会带来任何好处。
ranked: 似然比只取离散的值。从最不支持<<limited>>的值开始排序。每一行给出的是从第一行到该行（含）都判为<<other>>时的错误率：
on_atom: 阈值是使错误率越过上限的那个似然比值：
quantile: 按错误率上限，标准正态密度一侧尾部的面积为 $\alpha_0$，该尾部的起点为：
with_phi: 阈值由错误率上限确定：
solved: 令 $\Phi$ 的自变量相等，得：
normal_cut: 方差相等时似然比是单调的，因此检验只有一个分界点 $t$。它位于从<<limited>>类的均值向<<other>>类一侧偏移 $z$ 个标准差处：
ratio_at_cut: 阈值就是分界点处的似然比。
monotone: 似然比是单调的：
symmetric: 两个密度都关于 <<centre>> 对称，且似然比随到该点的距离单调变化。在该点右侧：
one_cut: 因此检验只有一个分界点 $t$，当 $<<x>> > t$ 时判为<<decision>>。
two_cuts: 因此检验的分界点为 <<mirror>> 和 $t$，在两点之外判为<<decision>>。
limit_at_cut: 分界点由错误率上限确定：
cut_exactly: 解得 <<cut>>。
cut_numerically: 用数值方法解得 <<cut>>。
searched: 每个试探阈值都对应一组分界点，错误率是这些分界点之间的积分。对阈值作数值搜索，即可解出该方程。
searched_quadratic: 在每一类中，$\ln \Lambda$ 都服从广义卡方分布，其尾概率用数值方法计算。对阈值作数值搜索，即可解出该方程。
rule_with_ties: 取 <<threshold>>。若 $\Lambda > \theta$，判为<<upper>>；若 $\Lambda < \theta$，判为<<lower>>；若 $\Lambda = \theta$，判为<<decision>>。
randomised_rule: 取 <<threshold>>。若 $\Lambda > \theta$，判为<<upper>>；若 $\Lambda < \theta$，判为<<lower>>；若 $\Lambda = \theta$，以概率 <<share>> 判为<<decision>>。
no_ties: 似然比等于阈值的概率为 0，因此无需随机化。
no_need: 似然比等于阈值的各点可以取同一个决策，因此无需随机化。
randomise_to_limit: 没有哪个阈值能恰好达到上限。当似然比等于阈值时，以概率 $\gamma$ 判为<<other>>，使错误率恰好达到上限：
linear_in_prior: 设<<first>>类的先验概率为 $p$，则一个固定规则的期望损失为 <<loss>>，其中各类的风险为
equalise: 期望损失是 $p$ 的线性函数，因此其最坏情形是两个风险中的较大者。在似然比检验中两个风险此消彼长，当 <<equation>> 时较大者达到最小。
dominated: 无论先验概率如何，总有同一个决策不劣于另一个，因此它也是最小最大决策。由损失差得不到有限的正阈值。
no_equaliser: 没有哪个阈值能使两个风险相等：在任何检验下，<<truth>>类的风险都较大。最小最大规则取最极端的阈值，使该风险尽可能小。
ranked_risks: 似然比只取离散的值。每一行给出的是直到该值（含）都判为<<lower>>时的风险：
risks_cross: 阈值是使第一个风险超过第二个风险的那个似然比值。
risks_with_phi: 用 $\Phi$ 表示错误率，等风险方程为
searched_phi: 该方程没有闭式解，用数值方法求解。
by_symmetry: 方程两边互为镜像，在 $\ln \theta = 0$ 处相等。
risks_at_cut: 因此等风险方程为
all_ties: 当似然比等于阈值时，一律判为<<decision>>不会使较大的风险增加。
randomise_to_equal: 当似然比等于阈值时，以概率 $\gamma$ 判为<<decision>>。差值 <<difference>> 是 $\gamma$ 的线性函数：它从 $D_0$ 变到 $D_1$，且必须等于零。
least_favourable: <<first>>类的最不利先验概率，是使贝叶斯规则恰好取该阈值的先验概率：
prior_dominated: 决策总是<<decision>>，因此最不利先验把全部概率放在该决策损失较大的那一类上。
only_cut: 决策只在该点改变。
flat: 似然比在一些区间上为常数，因此下列各值都有正的概率：<<values>>。
errors_at_cut: 将每个密度在分界点的另一侧积分，得
error_at_cut: 它等于该类的密度曲线在分界点另一侧的面积。
error_from_table: 它等于似然比落在阈值错误一侧的概率，加上似然比等于阈值时被错判的那部分概率。
