#include "jit/probe/prolog.h"

#include <Zydis/Zydis.h>

#include <array>

namespace jitquake::jit::probe {

std::uint64_t frameBytes(std::span<const std::uint8_t> code) {
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    ZydisDecodedInstruction instruction;
    std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands{};
    const auto writes = [&](ZydisRegister target) {
        return operands[0].type == ZYDIS_OPERAND_TYPE_REGISTER && operands[0].reg.value == target;
    };

    std::uint64_t size = sizeof(void*);
    for (; ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, code.data(), code.size(), &instruction,
                                               operands.data()));
         code = code.subspan(instruction.length)) {
        switch (instruction.mnemonic) {
        case ZYDIS_MNEMONIC_PUSH:
            size += sizeof(void*);
            break;
        case ZYDIS_MNEMONIC_TEST: // Probes a page of a middling frame.
        case ZYDIS_MNEMONIC_NOP:
        case ZYDIS_MNEMONIC_VZEROUPPER:
            break;
        case ZYDIS_MNEMONIC_SUB:
            return writes(ZYDIS_REGISTER_RSP) ? size + operands[1].imm.value.u : size;
        case ZYDIS_MNEMONIC_LEA: // A large frame's end goes to the probing helper in r11.
            return writes(ZYDIS_REGISTER_R11) && operands[1].mem.base == ZYDIS_REGISTER_RSP &&
                           operands[1].mem.disp.value < 0
                       ? size + static_cast<std::uint64_t>(-operands[1].mem.disp.value)
                       : size;
        default:
            return size;
        }
    }
    return size;
}

} // namespace jitquake::jit::probe
