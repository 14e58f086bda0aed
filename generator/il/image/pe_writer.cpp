// The PE headers and sections. CoreCLR needs no import table, start-up stub or relocations.
#include "generator/il/image/pe_writer.h"

#include "generator/il/image/limits.h"
#include "generator/il/image/records.h"

#include <fmt/core.h>

namespace jitquake::il::image {
namespace {

constexpr OptionalHeader defaults;
constexpr std::uint32_t readableCode = 0x60000020;
constexpr std::uint32_t writableData = 0xC0000040;
constexpr std::size_t partAlignment = 8;

using Directories = std::array<Directory, defaults.directoryCount>;

std::uint32_t inFile(std::size_t size) { return alignUp(size, defaults.fileAlignment); }
std::uint32_t inMemory(std::size_t size) { return alignUp(size, defaults.sectionAlignment); }

std::uint32_t textAddress(const ImageParts& parts) {
    return fieldDataAddress() + inMemory(parts.fieldData.size());
}

CliHeader cliHeaderOf(const ImageParts& parts) {
    std::uint32_t next = codeAddress(parts) + parts.code.size();
    const auto place = [&](const Bytes& part) {
        const auto size = static_cast<std::uint32_t>(part.size());
        const auto address = static_cast<std::uint32_t>(alignUp(next, partAlignment));
        next = address + size;
        return part.empty() ? Directory{} : Directory{address, size};
    };
    CliHeader header{.entryPoint = parts.entryPoint};
    header.resources = place(parts.resources);
    header.metadata = place(parts.metadata);
    return header;
}

void putHeaders(Bytes& out, const SectionHeader& data, const SectionHeader& text, bool isLibrary) {
    put(out, DosHeader{});
    out.resize(DosHeader{}.peOffset);
    FileHeader file{.optionalHeaderSize = sizeof(OptionalHeader) + sizeof(Directories)};
    file.sectionCount = data.size == 0 ? 1 : 2;
    file.flags |= isLibrary ? FileHeader::isLibrary : 0;
    put(out, file);
    put(out, OptionalHeader{.codeSize = text.fileSize,
                            .dataSize = data.fileSize,
                            .codeAddress = text.address,
                            .dataAddress = data.size == 0 ? 0 : data.address,
                            .imageSize = text.address + inMemory(text.size)});
    Directories directories{};
    directories[cliDirectory] = {text.address, sizeof(CliHeader)};
    put(out, directories);
    if (data.size != 0) {
        put(out, data);
    }
    put(out, text);
}

} // namespace

std::uint32_t fieldDataAddress() { return inMemory(defaults.headersSize); }

std::uint32_t codeAddress(const ImageParts& parts) {
    return textAddress(parts) + sizeof(CliHeader);
}

Bytes writePeFile(const ImageParts& parts) {
    if (parts.fieldData.size() + parts.code.size() + parts.resources.size() +
            parts.metadata.size() >
        maxImageBytes) {
        throw FormatError(
            fmt::format("the image would pass the limit of {} MiB", maxImageBytes >> 20));
    }
    const CliHeader cli = cliHeaderOf(parts);
    const SectionHeader data{.name = SectionHeader::dataName,
                             .size = static_cast<std::uint32_t>(parts.fieldData.size()),
                             .address = fieldDataAddress(),
                             .fileSize = inFile(parts.fieldData.size()),
                             .fileOffset = defaults.headersSize,
                             .flags = writableData};
    const std::uint32_t textSize = cli.metadata.address + cli.metadata.size - textAddress(parts);
    const SectionHeader text{.name = {".text"},
                             .size = textSize,
                             .address = textAddress(parts),
                             .fileSize = inFile(textSize),
                             .fileOffset = data.fileOffset + data.fileSize,
                             .flags = readableCode};

    Bytes out;
    out.reserve(text.fileOffset + text.fileSize);
    putHeaders(out, data, text, parts.entryPoint == nullToken);
    out.resize(data.fileOffset);
    append(out, parts.fieldData);
    out.resize(text.fileOffset);
    put(out, cli);
    for (const Bytes* part : {&parts.code, &parts.resources, &parts.metadata}) {
        append(out, *part);
        padTo(out, partAlignment);
    }
    out.resize(text.fileOffset + text.fileSize);
    return out;
}

} // namespace jitquake::il::image
