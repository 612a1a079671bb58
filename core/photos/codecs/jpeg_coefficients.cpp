#include "core/photos/codecs/jpeg_coefficients.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <new>

// It needs <cstdio> before it.
#include <jpeglib.h>

namespace likeness::photos {
namespace {

/// A packed block has a bit for each coefficient that is not zero, then the `side` by `side` lowest.
constexpr std::size_t packedBlockBytes(std::size_t side) {
    return sizeof(std::uint64_t) + side * side * sizeof(JCOEF);
}

/// One component's blocks. libjpeg works on a window of a few rows, which is unpacked for it. The memory
/// comes from its pools, because it leaves by a long jump where there is an error.
class CoefficientStore {
public:
    CoefficientStore(j_common_ptr info, int pool, JDIMENSION columns, JDIMENSION rows, JDIMENSION windowRows)
        : reduction_(int(reinterpret_cast<j_decompress_ptr>(info)->scale_denom)),
          columns_(columns),
          packed_(
              info->mem->alloc_sarray(info, pool, columns * packedBlockBytes(DCTSIZE / reduction_), rows)),
          window_(info->mem->alloc_barray(info, pool, columns, windowRows)) {
        for (JDIMENSION row = 0; row < rows; ++row)
            std::memset(packed_[row], 0, columns * packedBlockBytes(DCTSIZE / reduction_));
    }

    JBLOCKARRAY moveWindow(JDIMENSION first, JDIMENSION rows, bool writable) {
        if (reduction_ == 2) return moveWindowKeeping<4>(first, rows, writable);
        return reduction_ == 4 ? moveWindowKeeping<2>(first, rows, writable)
                               : moveWindowKeeping<1>(first, rows, writable);
    }

private:
    template <int Side>
    JBLOCKARRAY moveWindowKeeping(JDIMENSION first, JDIMENSION rows, bool writable) {
        constexpr std::size_t kMask = sizeof(std::uint64_t), kLine = Side * sizeof(JCOEF);
        constexpr std::size_t kPacked = packedBlockBytes(Side);
        for (JDIMENSION row = 0; row < changedRows_; ++row) {
            for (JDIMENSION column = 0; column < columns_; ++column) {
                const JCOEF* block = window_[row][column];
                JSAMPLE* bytes = packed_[first_ + row] + column * kPacked;
                const std::uint64_t mask = nonZeroBits(block);
                std::memcpy(bytes, &mask, kMask);
                for (int y = 0; y < Side; ++y)
                    std::memcpy(bytes + kMask + y * kLine, block + y * DCTSIZE, kLine);
            }
        }
        first_ = first;
        changedRows_ = writable ? rows : 0;
        for (JDIMENSION row = 0; row < rows; ++row) {
            std::memset(window_[row], 0, columns_ * sizeof(JBLOCK));
            for (JDIMENSION column = 0; column < columns_; ++column) {
                JCOEF* block = window_[row][column];
                const JSAMPLE* bytes = packed_[first + row] + column * kPacked;
                std::uint64_t mask = 0;
                if (writable) std::memcpy(&mask, bytes, kMask);  // else the image is being output
                for (; mask != 0; mask &= mask - 1) block[std::countr_zero(mask)] = 1;
                for (int y = 0; y < Side; ++y)
                    std::memcpy(block + y * DCTSIZE, bytes + kMask + y * kLine, kLine);
            }
        }
        return window_;
    }

    /// Most coefficients are zero, so they are passed over four at a time.
    static std::uint64_t nonZeroBits(const JCOEF* block) {
        std::uint64_t mask = 0;
        for (int start = 0; start < DCTSIZE2; start += 4) {
            std::uint64_t four = 0;
            std::memcpy(&four, block + start, sizeof four);
            if (four == 0) continue;
            for (int i = start; i < start + 4; ++i) mask |= std::uint64_t{block[i] != 0} << i;
        }
        return mask;
    }

    int reduction_;
    JDIMENSION columns_;
    JSAMPARRAY packed_;
    JBLOCKARRAY window_;
    JDIMENSION first_ = 0, changedRows_ = 0;
};

}  // namespace

void keepOnlyLowFrequencies(jpeg_decompress_struct& info) {
    info.mem->request_virt_barray = [](j_common_ptr common, int pool, boolean /*zeroed*/, JDIMENSION columns,
                                       JDIMENSION rows, JDIMENSION windowRows) {
        void* place = common->mem->alloc_small(common, pool, sizeof(CoefficientStore));
        return reinterpret_cast<jvirt_barray_ptr>(
            new (place) CoefficientStore(common, pool, columns, rows, windowRows));
    };
    info.mem->access_virt_barray = [](j_common_ptr, jvirt_barray_ptr store, JDIMENSION first, JDIMENSION rows,
                                      boolean writable) {
        return reinterpret_cast<CoefficientStore*>(store)->moveWindow(first, rows, writable);
    };
}

}  // namespace likeness::photos
