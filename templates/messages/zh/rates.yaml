error_of_two: 把<<truth>>错判为<<decision>>的概率就是错误率 <<symbol>>。
error_of_class: 某一类的错误率是该类样本被判为其他任何一类的概率。
at_limit: 设计规则时已使它等于给定的上限。
total_error: 总错误率是各类错误率以先验概率为权的加权和。
error_counted: 错误率是被错判的样本占全部样本的比例。
no_reject: 该规则没有拒识选项，因此从不拒识。
reject_rate: 拒识率是各类被拒识的概率以先验概率为权的加权和。
loss_is_error: 错误决策的损失为 1，正确决策的损失为 0，因此期望损失等于总错误率。
loss_with_reject: 错判的损失为 1，拒识的损失为 $\lambda_{\mathrm{r}}$，由此可得期望损失。
expected_loss: 将每项损失乘以相应类别的先验概率，再乘以在该类中作出相应决策的概率，求和即得期望损失。
sensitivity: 灵敏度是正类<<positive>>被正确识别的概率。
specificity: 特异度是负类<<negative>>被正确识别的概率。
specificity_of_many: 特异度是不属于正类<<positive>>的样本被判为其他某一类的概率。
sensitivity_counted: 灵敏度是实际为阳性的样本中被判为阳性的比例。
specificity_counted: 特异度是实际为阴性的样本中被判为阴性的比例。
power: 功效是<<truth>>类被正确识别的概率。
