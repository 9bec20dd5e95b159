correct: 这一步没有问题。
correct_together: 它与其他判别函数之差是正确的，因此给出的决策规则正确。
rounded: 这是用舍入后的数值算出的。不作舍入时结果为 <<value>>。
rounded_plain: 这是用舍入后的数值算出的。
carried: 按你在第 <<line>> 行的数值，这一步推导正确。
carried_lines: 按你在第 <<lines>> 行的数值，这一步推导正确。
invented: 此处不得分，因为所用的数值使这一步无需再作任何计算。
either_mistake: 不止一种常见错误会导致这个答案。
wrong: 结果不正确，也不能由你写的其他各行推出。
right_value: 正确答案：<<value>>。
from_own: 按你前面的数值，应得到 <<value>>。
unlike_forms: 这里比较的判别函数形式不一致。各类共有的项要么全部保留，要么全部略去。
too_few_digits: 舍入过于粗略，需要保留 <<digits>> 位有效数字。
broken_link: 推导在此中断：由 <<before>> 得不到 <<after>>。
false_comparison: 关系式 <<comparison>> 不成立。
wrong_entry: 第 <<entry>> 个元素应为 <<value>>。
wrong_matrix_entry: 第 <<row>> 行第 <<column>> 列的元素应为 <<value>>。
count: 应有 <<count>> 个元素。
is_number: 此处应为一个数。
is_vector: 此处应为 <<count>> 维向量。
is_matrix: 此处应为 $<<rows>> \times <<columns>>$ 矩阵。
wrongly_inside: 你给出的区域包含点 <<point>>，而该点属于另一个决策。
wrongly_outside: 你给出的区域漏掉了本应包含的点 <<point>>。
impossible_probability: 概率应在 0 与 1 之间，出现这个值说明计算有误。
impossible_non_negative: 该量不可能为负，出现这个值说明计算有误。
impossible_positive: 该量必须为正，出现这个值说明计算有误。
impossible_correlation: 相关系数应在 $-1$ 与 $1$ 之间，出现这个值说明计算有误。
impossible_definite: 任何方向上的方差都不可能为负，出现这个值说明计算有误。
too_large: 式子过于庞大，无法自动检查，将由教师评阅。
too_many_ways: 无法判断这一步能否由你写的其他各行推出，将由教师评阅。
cannot_check: 这一步无法自动检查，将由教师评阅。
beyond_accuracy: 所写位数超出了参考解答能保证的精度，将由教师评阅。
one_piece: 此式只对特征的部分取值成立，将由教师评阅。
some_cases: 此式只对参数的部分取值成立，将由教师评阅。
answer_right: 正确（第 <<line>> 行）。
answer_carried: 第 <<line>> 行沿用了前面的错误。
answer_invented: 第 <<line>> 行所用的数值使这一步无需再作任何计算。
answer_wrong: 不正确（第 <<line>> 行）。
answer_contradicts: 第 <<first>> 行与第 <<second>> 行相互矛盾。
answer_missing: 未作答。
answer_unfinished: 未算出题目要求的最终结果。
answer_open: 第 <<line>> 行留待教师评阅。
answer_figure: 图形由教师评阅。
person_line: 第 <<line>> 行未能自动评分。
person_figure: 图形有待评阅。
person_part: 文字作答有待评阅。
everywhere: 整个空间
nowhere: 空集
shape_line: 直线
shape_parallel_lines: 平行直线
shape_crossing_lines: 相交直线
shape_parabola: 抛物线
shape_circle: 圆
shape_ellipse: 椭圆
shape_hyperbola: 双曲线
shape_point: 一个点
shape_empty: 空集
shape_everywhere: 整个空间
shape_hyperplane: 超平面
shape_quadric: 二次曲面
