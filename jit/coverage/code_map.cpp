#include "jit/coverage/code_map.h"

#include "jit/errors.h"
#include "jit/os/descriptor.h"

#include <Zydis/Zydis.h>
#include <boost/crc.hpp>
#include <fmt/format.h>

#include <fcntl.h>
#include <gelf.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>

namespace jitquake::jit {
namespace {

constexpr std::size_t shortestString = 4;

bool endsBlock(const ZydisDecodedInstruction& instruction) {
    const ZydisInstructionCategory category = instruction.meta.category;
    return category == ZYDIS_CATEGORY_COND_BR || category == ZYDIS_CATEGORY_UNCOND_BR ||
           category == ZYDIS_CATEGORY_RET;
}

/// `characterBytes` is 2 for the UTF-16 names of knobs.
std::string stringAt(std::string_view bytes, std::size_t characterBytes) {
    std::string text;
    for (; bytes.size() >= characterBytes; bytes.remove_prefix(characterBytes)) {
        if (bytes[0] == '\0') {
            return text.size() >= shortestString ? text : "";
        }
        if ((bytes[0] < ' ' && bytes[0] != '\n') || (characterBytes == 2 && bytes[1] != '\0')) {
            break;
        }
        text += bytes[0];
    }
    return "";
}

} // namespace

std::int32_t CodeMap::Section::numberAt(std::uint64_t offset) const {
    std::int32_t number = 0;
    if (holds(offset) && holds(offset + sizeof number - 1)) {
        std::memcpy(&number, &bytes[offset - start], sizeof number);
    }
    return number;
}

CodeMap::CodeMap(const std::filesystem::path& library) {
    elf_version(EV_CURRENT);
    const Descriptor file(open(library.c_str(), O_RDONLY | O_CLOEXEC));
    const std::unique_ptr<Elf, decltype(&elf_end)> elf(
        elf_begin(file.get(), ELF_C_READ_MMAP, nullptr), elf_end);
    std::size_t names = 0;
    elf_getshdrstrndx(elf.get(), &names);
    std::map<std::string, Section> sections;
    for (Elf_Scn* each = nullptr; (each = elf_nextscn(elf.get(), each)) != nullptr;) {
        GElf_Shdr header{};
        gelf_getshdr(each, &header);
        const char* name = elf_strptr(elf.get(), names, header.sh_name);
        const Elf_Data* data = header.sh_addr == 0 ? nullptr : elf_rawdata(each, nullptr);
        if (name != nullptr && data != nullptr && data->d_buf != nullptr) {
            sections[name] = {header.sh_addr,
                              {static_cast<const char*>(data->d_buf), data->d_size}};
        }
    }
    text_ = std::move(sections[".text"]);
    constants_ = std::move(sections[".rodata"]);
    findFunctions(sections[".eh_frame_hdr"], sections[".eh_frame"]);
    findBlocks();
    if (blocks_.empty()) {
        throw UserError(
            fmt::format("{} is missing, or has no x64 code with unwind tables", library.string()));
    }
    boost::crc_32_type checksum;
    checksum.process_bytes(blocks_.data(), blocks_.size() * sizeof(Block));
    fingerprint_ = checksum.checksum();
}

// The index is a count, then pairs of a function's start and its frame entry, both relative to the
// index. The function's size is the entry's fourth word.
void CodeMap::findFunctions(const Section& index, const Section& frames) {
    std::int32_t left = index.numberAt(index.start + 8);
    for (std::uint64_t row = index.start + 12; left > 0 && index.holds(row); --left, row += 8) {
        const std::uint64_t start = index.start + index.numberAt(row);
        if (text_.holds(start)) {
            const std::int32_t bytes = frames.numberAt(index.start + index.numberAt(row + 4) + 12);
            functions_.push_back(
                {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(bytes)});
        }
    }
}

template <class Visit> void CodeMap::sweep(Function function, Visit visit) const {
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    ZydisDecodedInstruction instruction;
    for (std::uint64_t offset = function.start;
         offset - function.start < function.bytes && text_.holds(offset);
         offset += instruction.length) {
        const auto code = std::string_view(text_.bytes).substr(offset - text_.start);
        if (!ZYAN_SUCCESS(ZydisDecoderDecodeInstruction(&decoder, nullptr, code.data(), code.size(),
                                                        &instruction))) {
            return;
        }
        visit(offset, instruction);
    }
}

void CodeMap::findBlocks() {
    constexpr std::uint8_t isInstruction = 1;
    constexpr std::uint8_t isLeader = 2;
    std::vector<std::uint8_t> marks(text_.bytes.size());
    for (const Function function : functions_) {
        bool startsBlock = true;
        sweep(function, [&](std::uint64_t offset, const ZydisDecodedInstruction& instruction) {
            if (instruction.mnemonic == ZYDIS_MNEMONIC_INT3) {
                return;
            }
            std::uint8_t& mark = marks[offset - text_.start];
            mark |= isInstruction;
            if (instruction.mnemonic != ZYDIS_MNEMONIC_NOP && std::exchange(startsBlock, false)) {
                mark |= isLeader;
            }
            if (endsBlock(instruction)) {
                startsBlock = true;
                const auto& immediate = instruction.raw.imm[0];
                const std::uint64_t target = offset + instruction.length + immediate.value.s;
                if (immediate.is_relative != 0 && text_.holds(target)) {
                    marks[target - text_.start] |= isLeader;
                }
            }
        });
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (marks[index] == (isInstruction | isLeader)) {
            blocks_.push_back(static_cast<Block>(text_.start + index));
        }
    }
}

std::span<const Block> CodeMap::blocksOf(Function function) const {
    return {std::ranges::lower_bound(blocks_, function.start),
            std::ranges::lower_bound(blocks_, function.start + function.bytes)};
}

std::vector<CodeMap::Mention> CodeMap::mentionsIn(Function function) const {
    std::vector<Mention> found;
    sweep(function, [&](std::uint64_t offset, const ZydisDecodedInstruction& instruction) {
        const auto& immediate = instruction.raw.imm[0];
        const bool isLoad = instruction.mnemonic == ZYDIS_MNEMONIC_LEA &&
                            (instruction.attributes & ZYDIS_ATTRIB_IS_RELATIVE) != 0;
        if (!isLoad && immediate.is_relative == 0) {
            return;
        }
        const auto address =
            static_cast<std::uint32_t>(offset + instruction.length +
                                       (isLoad ? instruction.raw.disp.value : immediate.value.s));
        if (constants_.holds(address)) {
            const auto bytes =
                std::string_view(constants_.bytes).substr(address - constants_.start);
            for (const std::size_t characterBytes : {1, 2}) {
                if (std::string text = stringAt(bytes, characterBytes); !text.empty()) {
                    found.push_back({std::move(text)});
                }
            }
        } else if (address != function.start &&
                   std::ranges::binary_search(functions_, address, {}, &Function::start)) {
            found.push_back({.function = address, .isJump = !isLoad});
        }
    });
    return found;
}

} // namespace jitquake::jit
