limit_plane: 有两个特征时，马氏距离的平方小于 $c$ 的概率为 $1 - e^{-c/2}$。令其等于 <<level>>，得控制限：
limit: 马氏距离的平方服从卡方分布，自由度等于特征的个数。控制限是该分布的 <<level>> 分位数。
outliers: 若<<name>>类的某个样本到均值的马氏距离的平方超过控制限，它就是离群点。
no_outliers: <<name>>类没有离群点。
some_outliers: <<name>>类中离群点的样本编号：<<numbers>>。
many_outliers: <<name>>类中有 <<count>> 个离群点。
equation: <<name>>类的控制椭圆由马氏距离的平方等于控制限的点组成。
axes: 椭圆的轴沿 <<matrix>> 的特征向量 <<first>> 和 <<second>> 的方向。由特征值可得半轴长：
observation: 将观测样本的距离平方与控制限比较。
inside: 观测样本位于<<name>>类的控制椭圆之内。
outside: 观测样本位于<<name>>类的控制椭圆之外，因此对该类而言是离群点。
both: <<first>><<second>>
