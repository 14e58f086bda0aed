// Compressed integers and bounded reading.
#include "generator/il/image/bytes.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace jitquake::il::image {
namespace {

/// A compressed integer is big-endian, and its top bits tell its size.
struct CompressedForm {
    int size;
    int valueBits;
    std::uint32_t tag;

    [[nodiscard]] constexpr std::uint32_t mask() const { return (1U << valueBits) - 1; }
};

constexpr std::array<CompressedForm, 3> compressedForms{
    {{1, 7, 0}, {2, 14, 0x8000}, {4, 29, 0xC0000000}}};

void putInForm(Bytes& out, const CompressedForm& form, std::uint32_t value) {
    for (int shift = 8 * (form.size - 1); shift >= 0; shift -= 8) {
        out.push_back(static_cast<std::uint8_t>((form.tag | value) >> shift));
    }
}

const CompressedForm& formStartingWith(std::uint8_t first) {
    const auto index = static_cast<std::size_t>(std::countl_one(first));
    if (index >= compressedForms.size()) {
        throw FormatError("the metadata has a malformed compressed number");
    }
    return compressedForms[index];
}

[[noreturn]] void refuseNumber(std::int64_t value) {
    throw FormatError(fmt::format("{} does not fit the 29 bits of a metadata number", value));
}

} // namespace

void putCompressed(Bytes& out, std::size_t value) {
    for (const CompressedForm& form : compressedForms) {
        if (value <= form.mask()) {
            putInForm(out, form, static_cast<std::uint32_t>(value));
            return;
        }
    }
    refuseNumber(static_cast<std::int64_t>(value));
}

void putCompressedSigned(Bytes& out, std::int32_t value) {
    for (const CompressedForm& form : compressedForms) {
        const std::int32_t bound = 1 << (form.valueBits - 1);
        if (value >= -bound && value < bound) {
            putInForm(out, form, std::rotl(static_cast<std::uint32_t>(value), 1) & form.mask());
            return;
        }
    }
    refuseNumber(value);
}

std::uint64_t Cursor::number(std::size_t width) {
    std::uint64_t value = 0;
    int shift = 0;
    for (const std::uint64_t byte : take(width)) {
        value |= byte << shift;
        shift += 8;
    }
    return value;
}

std::uint32_t Cursor::compressed() {
    const CompressedForm& form = formStartingWith(peek<std::uint8_t>());
    std::uint32_t value = 0;
    for (const std::uint8_t byte : take(form.size)) {
        value = value << 8 | byte;
    }
    return value & form.mask();
}

std::int32_t Cursor::compressedSigned() {
    const std::int32_t bound = 1 << (formStartingWith(peek<std::uint8_t>()).valueBits - 1);
    const auto rotated = static_cast<std::int32_t>(compressed());
    return rotated / 2 - rotated % 2 * bound;
}

std::uint32_t Cursor::count() {
    const std::uint32_t value = compressed();
    if (value > remaining()) {
        refuseTruncated();
    }
    return value;
}

std::string_view Cursor::terminatedText() {
    const ByteSpan rest = bytes_.subspan(position_);
    const auto length = static_cast<std::size_t>(std::ranges::find(rest, 0) - rest.begin());
    return {reinterpret_cast<const char*>(take(length + 1).data()), length};
}

void Cursor::refuseTruncated() const {
    throw FormatError(fmt::format("{} is truncated", subject_));
}

} // namespace jitquake::il::image
