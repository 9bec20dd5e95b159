euclidean: 到各类均值的欧氏距离：
mahalanobis: 开平方即得马氏距离。
decision: 取均值最近的类。
discriminant: 取到均值的距离平方的相反数作为判别函数。
threshold: 在这样的协方差矩阵下，均值较近的类密度较大，因此该规则相当于将似然比与 1 比较。
