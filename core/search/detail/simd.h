#pragma once

#include <cstring>

/// Helpers over the compiler's vector types. They are always inlined, and so take on the instruction set of
/// the kernel that calls them.
#define LIKENESS_INLINE [[gnu::always_inline]] inline

namespace likeness::search::detail::simd {

using Floats4 = float __attribute__((vector_size(16)));
using Floats8 = float __attribute__((vector_size(32)));
using Doubles4 = double __attribute__((vector_size(32)));

/// What a comparison gives: −1 in the lanes where it holds, else 0.
template <class Floats>
using Mask = decltype(Floats{} < Floats{});

template <class Floats>
inline constexpr std::size_t kWidth = sizeof(Floats) / sizeof(float);

template <class Vector, class Number>
LIKENESS_INLINE Vector load(const Number* from) {
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
}

template <class Floats>
LIKENESS_INLINE void store(float* to, const Floats& vector) {
    std::memcpy(to, &vector, sizeof vector);
}

template <class Floats>
LIKENESS_INLINE Floats all(float value) {
    return value - Floats{};
}

template <class Floats>
LIKENESS_INLINE Floats lesser(const Floats& a, const Floats& b) {
    return a < b ? a : b;
}

template <class Floats>
LIKENESS_INLINE Floats greater(const Floats& a, const Floats& b) {
    return b < a ? a : b;
}

/// `vector` where the mask holds, and zero elsewhere, even in place of an infinity or a NaN.
template <class Floats>
LIKENESS_INLINE Floats where(const Mask<Floats>& mask, const Floats& vector) {
    return reinterpret_cast<Floats>(mask & reinterpret_cast<Mask<Floats>>(vector));
}

template <class Floats>
LIKENESS_INLINE Floats absolute(const Floats& vector) {
    return reinterpret_cast<Floats>(reinterpret_cast<Mask<Floats>>(vector) & 0x7fffffff);
}

template <class Floats>
LIKENESS_INLINE Floats root(const Floats& vector) {
    Floats result{};
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < kWidth<Floats>; ++lane) result[lane] = __builtin_sqrtf(vector[lane]);
    return result;
}

enum class Fold { Sum, Least, Most };

template <Fold fold, class Vector>
LIKENESS_INLINE Vector combine(const Vector& a, const Vector& b) {
    return fold == Fold::Sum ? a + b : fold == Fold::Least ? lesser(a, b) : greater(a, b);
}

/// Folds the lanes into one number.
template <Fold fold = Fold::Sum, class Vector>
LIKENESS_INLINE auto across(const Vector& vector) {
    if constexpr (kWidth<Vector> == 8) {
        return across<fold>(combine<fold>(__builtin_shufflevector(vector, vector, 0, 1, 2, 3),
                                          __builtin_shufflevector(vector, vector, 4, 5, 6, 7)));
    } else {
        const Vector pairs = combine<fold>(vector, __builtin_shufflevector(vector, vector, 2, 3, 0, 1));
        return combine<fold>(pairs, __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2))[0];
    }
}

}  // namespace likeness::search::detail::simd
