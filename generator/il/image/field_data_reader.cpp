// Finds where each field's data ends.
#include "generator/il/image/field_data_reader.h"

#include <algorithm>

namespace jitquake::il::image {
namespace {

constexpr std::string_view subject = "a field's data";

/// A section may be longer in memory than in the file, and is zero there.
Bytes loadedBytes(OpenImage& image, std::uint32_t address, std::size_t size) {
    image.metadata.spend(size);
    Cursor in = image.file.at(address, subject);
    const ByteSpan stored = in.take(std::min(size, in.remaining()));
    Bytes data(stored.begin(), stored.end());
    data.resize(size);
    return data;
}

/// Compilers put data among the code, where a field's type gives its size. Assemblers give it a
/// section, where code may read on past that size, up to the `next` field's data.
Bytes dataAt(OpenImage& image, std::uint32_t address, std::uint32_t next, std::size_t stated) {
    const SectionHeader& section = image.file.sectionAt(address, subject);
    if (stated != 0 && section.name != SectionHeader::dataName) {
        return loadedBytes(image, address, stated);
    }
    const std::size_t room = std::min(next - address, section.size - (address - section.address));
    Bytes data = loadedBytes(image, address, std::max(stated, room));
    // Zeros that only align the next field are left out.
    while (stated != 0 && data.size() > stated && data.back() == 0 &&
           room - data.size() + 1 < fieldDataAlignment) {
        data.pop_back();
    }
    return data;
}

} // namespace

void readFieldData(OpenImage& image, Module& module) {
    std::vector<std::uint32_t> starts;
    for (const Token token : image.metadata.tokens(Table::FieldRva)) {
        starts.push_back(image.metadata.row<Table::FieldRva>(token).front());
    }
    std::ranges::sort(starts);
    for (const Token token : image.metadata.tokens(Table::FieldRva)) {
        const auto [address, owner] = image.metadata.row<Table::FieldRva>(token);
        const auto next = std::ranges::upper_bound(starts, address);
        Field& field = module.fields[image.members.fieldDefinition(owner)];
        field.data = dataAt(image, address, next == starts.end() ? ~0U : *next,
                            statedSize(module, field.type));
    }
}

} // namespace jitquake::il::image
