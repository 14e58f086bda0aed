#include "jit/inspection/disassembly.h"

#include <Zydis/Zydis.h>
#include <fmt/format.h>

#include <algorithm>

namespace jitquake::jit {

std::vector<std::string> disassemble(const Inspection& inspection, const NativeCode& code) {
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    ZydisFormatter formatter;
    ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_INTEL);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE, 4);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_FORCE_RELATIVE_RIPREL, ZYAN_TRUE);

    std::vector<std::string> lines;
    ZydisDecodedInstruction instruction;
    std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands{};
    for (std::uint32_t offset = 0; offset < code.bytes.size(); offset += instruction.length) {
        if (!ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, &code.bytes[offset],
                                                 code.bytes.size() - offset, &instruction,
                                                 operands.data()))) {
            lines.push_back(fmt::format("{:04X} (unknown instruction)", offset));
            break;
        }
        const auto call = std::ranges::lower_bound(code.calls, offset, {}, &DirectCall::offset);
        if (call != code.calls.end() && call->offset == offset) {
            lines.push_back(fmt::format("{:04X} {} {}", offset,
                                        ZydisMnemonicGetString(instruction.mnemonic),
                                        inspection.method(call->target).name));
            continue;
        }
        std::array<char, 128> text{};
        ZydisFormatterFormatInstruction(&formatter, &instruction, operands.data(),
                                        instruction.operand_count_visible, text.data(), text.size(),
                                        offset, nullptr);
        lines.push_back(fmt::format("{:04X} {}", offset, text.data()));
    }
    return lines;
}

} // namespace jitquake::jit
