#include "core/photos/codecs/jpeg_huffman.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

// It needs <cstdio> before it.
#include <jpeglib.h>

namespace likeness::photos {
namespace huffman {

constexpr int kLookupBits = 11, kLongestCode = 16, kLastCoefficient = DCTSIZE2 - 1;

/// The place in a block of each coefficient, in the order of the file. A symbol that steps past the last one
/// writes to the place of the first, which is filled in afterwards.
constexpr auto kZigzag = [] {
    std::array<std::uint8_t, 3 * DCTSIZE2> places{};
    for (int diagonal = 0, next = 0; diagonal < 2 * DCTSIZE - 1; ++diagonal) {
        for (int step = 0; step <= diagonal; ++step) {
            const int row = diagonal % 2 == 0 ? diagonal - step : step, column = diagonal - row;
            if (row < DCTSIZE && column < DCTSIZE) places[next++] = std::uint8_t(row * DCTSIZE + column);
        }
    }
    return places;
}();

/// A code and the bits of the value that follows it.
struct alignas(4) CodedValue {
    std::uint8_t length = 0;   ///< of both, in bits; 0 where no code was found
    std::uint8_t size = 0;     ///< of the value, in bits
    std::uint8_t advance = 0;  ///< in coefficients; a whole block at its end

    /// `bits` starts at the top. A value that starts with a zero is negative.
    JCOEF valueIn(std::uint64_t bits) const {
        const int mask = (1 << size) - 1, value = int(bits >> (64 - length)) & mask;
        return JCOEF(value - (mask & -int(2 * value <= mask)));
    }
};

/// The one or two coefficients that lie wholly within a lookup. A lone one stands twice.
struct CoefficientPair {
    std::array<JCOEF, 2> values{};
    std::array<std::uint8_t, 2> advances{};  ///< both from the last coefficient before them
    std::uint8_t length = 0;                 ///< in bits
    /// The farthest advance to a coefficient; a whole block where there is not even one.
    std::uint8_t reach = DCTSIZE2;
};

class CodeTable {
public:
    /// libjpeg has checked the table.
    CodeTable(const JHUFF_TBL& table, bool isAc) : table_(table), isAc_(isAc) {
        const auto bitsAt = [](std::uint64_t start) { return start << (64 - kLookupBits); };
        for (std::size_t start = 0; start < singles_.size(); ++start) singles_[start] = search(bitsAt(start));
        for (std::size_t start = 0; start < pairs_.size() && isAc; ++start)
            pairs_[start] = pairIn(bitsAt(start));
    }

    const CoefficientPair& pairAt(std::uint64_t bits) const { return pairs_[bits >> (64 - kLookupBits)]; }

    CodedValue singleAt(std::uint64_t bits) const {
        const CodedValue found = singles_[bits >> (64 - kLookupBits)];
        return found.length != 0 && found.length - found.size <= kLookupBits ? found : search(bits);
    }

private:
    CoefficientPair pairIn(std::uint64_t bits) const {
        const CodedValue first = singleAt(bits);
        if (first.length == 0 || first.length > kLookupBits) return {};
        CoefficientPair pair{{first.valueIn(bits), first.valueIn(bits)},
                             {first.advance, first.advance},
                             first.length,
                             std::uint8_t(first.advance % DCTSIZE2)};
        const CodedValue second = singleAt(bits <<= first.length);
        if (first.advance == DCTSIZE2 || second.length == 0 || first.length + second.length > kLookupBits)
            return pair;
        pair.values[1] = second.valueIn(bits);
        pair.advances[1] += second.advance;
        pair.length += second.length;
        pair.reach += second.advance % DCTSIZE2;
        return pair;
    }

    /// Codes of one length are consecutive numbers, and the next length goes on from twice the last.
    CodedValue search(std::uint64_t bits) const {
        for (int length = 1, firstCode = 0, firstSymbol = 0; length <= kLongestCode; ++length) {
            const int rank = int(bits >> (64 - length)) - firstCode;
            if (rank < table_.bits[length]) {
                const int symbol = table_.huffval[firstSymbol + rank], run = symbol >> 4, size = symbol & 15;
                const bool endsBlock = !isAc_ || (size == 0 && run != 15);
                return {std::uint8_t(length + size), std::uint8_t(size),
                        std::uint8_t(endsBlock ? DCTSIZE2 : run + 1)};
            }
            firstSymbol += table_.bits[length];
            firstCode = 2 * (firstCode + table_.bits[length]);
        }
        return {};
    }

    JHUFF_TBL table_;
    bool isAc_;
    std::array<CodedValue, 1 << kLookupBits> singles_;
    std::array<CoefficientPair, 1 << kLookupBits> pairs_;
};

struct BitReader {
    explicit BitReader(const char* start = nullptr) : next(start) {
        if (start) refill();
    }

    const char* next;
    std::uint64_t bits = 0;  ///< from the top
    unsigned count = 0;

    /// Leaves at least 56 bits, without a branch.
    void refill() {
        bits |= qFromBigEndian<quint64>(next) >> count;
        next += (63 - count) / 8;
        count |= 56;
    }
    void skip(unsigned length) {
        bits <<= length;
        count -= length;
    }
    /// The end of the bytes that have been used, in whole or in part.
    const char* usedEnd() const { return next - count / 8; }
};

/// Returns whether the block was coded as it should be.
[[gnu::always_inline]] inline bool readBlock(BitReader& reader, const CodeTable& dc, const CodeTable& ac,
                                             JCOEF& lastDc, JCOEF* block) {
    // No step takes more than 31 bits, so a lookup need not wait for the refill.
    const CodedValue difference = dc.singleAt(reader.bits);
    if (difference.length == 0) return false;
    reader.refill();
    lastDc = JCOEF(lastDc + difference.valueIn(reader.bits));
    reader.skip(difference.length);

    for (std::size_t at = 0; at < kLastCoefficient;) {
        const CoefficientPair& pair = ac.pairAt(reader.bits);
        reader.refill();
        if (at + pair.reach < kLastCoefficient) [[likely]] {
            reader.skip(pair.length);
            block[kZigzag[at + pair.advances[0]]] = pair.values[0];
            at += pair.advances[1];
            block[kZigzag[at]] = pair.values[1];
            continue;
        }
        // The symbol is long, or the block so nearly full that a second one may belong to the next.
        const CodedValue only = ac.singleAt(reader.bits);
        at += only.advance;
        if (only.length == 0 || (at > kLastCoefficient && only.size > 0)) return false;
        block[kZigzag[at]] = only.valueIn(reader.bits);
        reader.skip(only.length);
    }
    block[0] = lastDc;
    return true;
}

/// Takes the zero after each 0xFF out of the data, and the restart markers. Returns where each stretch
/// between those ends; the last is the end of the scan.
std::vector<qsizetype> unstuff(QByteArray& data) {
    std::vector<qsizetype> ends;
    char* const bytes = data.data();
    for (qsizetype from = 0, to = 0;;) {
        const auto* found = static_cast<const char*>(std::memchr(bytes + from, 0xFF, data.size() - from));
        if (!found || found + 1 == bytes + data.size()) return {};
        const qsizetype length = found - bytes - from;
        const auto marker = std::uint8_t(found[1]);
        std::memmove(bytes + to, bytes + from, length + 1);
        from += length + 2;
        to += length + (marker == 0 ? 1 : 0);
        if (marker == 0) continue;
        ends.push_back(to);
        if (marker == JPEG_EOI) return ends;
        if (marker != JPEG_RST0 + (ends.size() - 1) % 8) return {};
    }
}

}  // namespace huffman

/// In its buffered mode, libjpeg asks its memory manager for each row of coefficients as it puts out pixels.
/// This stands in for that manager, and decodes the row when it is asked for.
class HuffmanScan::Decoder {
public:
    Decoder(jpeg_decompress_struct& info, QByteArray data)
        : info_(info), data_(std::move(data)), ends_(huffman::unstuff(data_)), isSound_(!ends_.empty()) {
        data_.append(kOverrunBytes, 0);
        reader_ = huffman::BitReader(data_.constData());
        info.buffered_image = TRUE;
        current_ = this;
        info.mem->request_virt_barray = [](j_common_ptr common, int pool, boolean /*zeroed*/,
                                           JDIMENSION columns, JDIMENSION /*rows*/, JDIMENSION windowRows) {
            Component& component = current_->components_[current_->requested_++];
            component.columns = columns;
            component.rows = {common->mem->alloc_barray(common, pool, columns, windowRows), windowRows};
            return reinterpret_cast<jvirt_barray_ptr>(&component);
        };
        info.mem->access_virt_barray = [](j_common_ptr, jvirt_barray_ptr array, JDIMENSION first,
                                          JDIMENSION rows, boolean /*writable*/) {
            if (first / rows == current_->rowsDecoded_) current_->decodeRow();
            return reinterpret_cast<Component*>(array)->rows.data();
        };
    }

    void start() {
        for (const jpeg_component_info& given : std::span(info_.comp_info, info_.num_components)) {
            const auto tableFor = [](std::optional<huffman::CodeTable>& table, const JHUFF_TBL* codes,
                                     bool isAc) { return table ? &*table : &table.emplace(*codes, isAc); };
            Component& component = components_[given.component_index];
            component.dc = tableFor(dc_[given.dc_tbl_no], info_.dc_huff_tbl_ptrs[given.dc_tbl_no], false);
            component.ac = tableFor(ac_[given.ac_tbl_no], info_.ac_huff_tbl_ptrs[given.ac_tbl_no], true);
            for (JBLOCKROW row : component.rows)
                for (int column = 0; column < given.h_samp_factor; ++column)
                    group_.push_back({&component, row + column, std::size_t(given.h_samp_factor)});
        }
        info_.input_iMCU_row = info_.total_iMCU_rows;  // or libjpeg would read the scan itself
    }

    bool isSound() const { return isSound_; }

private:
    struct Component {
        std::span<JBLOCKROW> rows;
        JDIMENSION columns = 0;
        const huffman::CodeTable *dc = nullptr, *ac = nullptr;
        JCOEF lastDc = 0;
    };

    /// Where one block of each group goes.
    struct Slot {
        Component* component;
        JBLOCKROW first;
        std::size_t step;
    };

    void decodeRow() {
        ++rowsDecoded_;
        for (const Component& component : components_)
            for (JBLOCKROW row : component.rows) std::memset(row, 0, component.columns * sizeof(JBLOCK));
        for (JDIMENSION group = 0; group < info_.MCUs_per_row && isSound_; ++group)
            isSound_ = restartIfDue() && decodeGroup(group) && reader_.usedEnd() <= endOfStretch();
    }

    bool decodeGroup(std::size_t group) {
        huffman::BitReader reader = reader_;  // a copy stays in registers
        for (const auto& [component, first, step] : group_)
            if (!huffman::readBlock(reader, *component->dc, *component->ac, component->lastDc,
                                    first[group * step]))
                return false;
        reader_ = reader;
        return true;
    }

    bool restartIfDue() {
        if (info_.restart_interval == 0 || groupsInStretch_++ < info_.restart_interval) return true;
        groupsInStretch_ = 1;
        reader_ = huffman::BitReader(endOfStretch());
        for (Component& component : components_) component.lastDc = 0;
        return ++stretch_ < ends_.size();
    }

    const char* endOfStretch() const { return data_.constData() + ends_[stretch_]; }

    /// libjpeg's one pointer for its client belongs to the reader.
    static inline thread_local Decoder* current_ = nullptr;

    jpeg_decompress_struct& info_;
    QByteArray data_;
    std::vector<qsizetype> ends_;
    bool isSound_;
    huffman::BitReader reader_;
    std::array<std::optional<huffman::CodeTable>, NUM_HUFF_TBLS> dc_, ac_;
    std::array<Component, MAX_COMPS_IN_SCAN> components_;
    /// One block or a few of each component: the standard's minimum coded unit.
    std::vector<Slot> group_;
    std::size_t requested_ = 0, stretch_ = 0;
    JDIMENSION rowsDecoded_ = 0, groupsInStretch_ = 0;
};

bool HuffmanScan::suits(const jpeg_decompress_struct& info) {
    // A lone component is coded block by block, whatever sampling it claims.
    const bool hasPlainGroups =
        info.num_components > 1 || info.comp_info[0].h_samp_factor * info.comp_info[0].v_samp_factor == 1;
    return !info.progressive_mode && !info.arith_code && info.data_precision == 8 && info.Ss == 0 &&
           info.Se == huffman::kLastCoefficient && info.comps_in_scan == info.num_components &&
           hasPlainGroups &&
           std::ranges::equal(std::span(info.cur_comp_info, info.comps_in_scan),
                              std::span(info.comp_info, info.num_components), {}, {},
                              [](const jpeg_component_info& component) { return &component; });
}

HuffmanScan::HuffmanScan(jpeg_decompress_struct& info, QByteArray data)
    : decoder_(std::make_unique<Decoder>(info, std::move(data))) {}

HuffmanScan::~HuffmanScan() = default;

void HuffmanScan::start() {
    decoder_->start();
}

bool HuffmanScan::isSound() const {
    return decoder_->isSound();
}

}  // namespace likeness::photos
