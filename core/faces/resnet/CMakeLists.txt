likeness_library(resnet)
# The kernels count on unrolling and fused multiply-adds, and are too slow to test without them.
target_compile_options(likeness_resnet PRIVATE -O3 -ffp-contract=fast)
