#include "jit/probe/direct_calls.h"

#include <Zydis/Zydis.h>

#include <sys/uio.h>
#include <unistd.h>

namespace jitquake::jit::probe {
namespace {

using Address = std::uintptr_t;

/// Zero if the memory cannot be read: an address in wrong code may be anything.
template <class Value> Value load(Address address) {
    Value value{};
    const iovec local{&value, sizeof value};
    const iovec remote{reinterpret_cast<void*>(address), sizeof value};
    return process_vm_readv(getpid(), &local, 1, &remote, 1, 0) == sizeof value ? value : Value{};
}

/// Until a method is compiled, calls to it go to a stub that names it. From .NET 7 on that is
/// `jmp [target]; mov r10, [method]; jmp [compiler]`, entered at either of the first two.
FunctionId namedByStub(Address entry) {
    constexpr std::uint16_t jump = 0x25FF;
    constexpr std::uint32_t loadR10 = 0x158B4C;
    constexpr Address jumpBytes = 6;
    constexpr Address loadBytes = 7;
    const Address start = load<std::uint16_t>(entry) == jump ? entry : entry - jumpBytes;
    const Address last = start + jumpBytes + loadBytes;
    const bool isStub = load<std::uint16_t>(start) == jump &&
                        (load<std::uint32_t>(start + jumpBytes) & 0xFFFFFF) == loadR10 &&
                        load<std::uint16_t>(last) == jump;
    return isStub ? load<FunctionId>(last + load<std::int32_t>(last - 4)) : 0;
}

/// In .NET 6 a row of 8-byte stubs is followed by the address that their methods count from.
FunctionId namedByOldStub(Address entry) {
    const auto stub = load<std::array<std::uint8_t, 8>>(entry);
    const bool isStub =
        (stub[0] == 0xE8 && stub[5] == 0x5E) || (stub[0] == 0xE9 && stub[5] == 0x5F);
    const auto base = isStub ? load<Address>(entry + (stub[7] + 1) * stub.size()) : 0;
    return base == 0 ? 0 : base + stub[6] * sizeof(void*);
}

FunctionId methodAt(const Clr& clr, Address entry) {
    FunctionId method = clr.functionAt(entry);
    method = method != 0 ? method : namedByStub(entry);
    return method != 0 ? method : namedByOldStub(entry);
}

struct Decoded {
    ZydisDecodedInstruction instruction{};
    std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands{};

    /// What `mov target, constant` loads; 0 for any other instruction.
    [[nodiscard]] Address constantIn(ZydisRegister target) const {
        return instruction.mnemonic == ZYDIS_MNEMONIC_MOV &&
                       operands[0].type == ZYDIS_OPERAND_TYPE_REGISTER &&
                       operands[0].reg.value == target &&
                       operands[1].type == ZYDIS_OPERAND_TYPE_IMMEDIATE
                   ? operands[1].imm.value.u
                   : 0;
    }
};

/// 0 if it is only known when the code runs. A far address is loaded by the instruction before.
Address targetOf(const Decoded& call, const Decoded& before, Address address) {
    const ZydisDecodedOperand& operand = call.operands[0];
    if (operand.type == ZYDIS_OPERAND_TYPE_REGISTER) {
        return before.constantIn(operand.reg.value);
    }
    ZyanU64 absolute = 0;
    if (!ZYAN_SUCCESS(ZydisCalcAbsoluteAddress(&call.instruction, &operand, address, &absolute))) {
        absolute = operand.mem.disp.value == 0 ? before.constantIn(operand.mem.base) : 0;
    }
    return operand.type == ZYDIS_OPERAND_TYPE_MEMORY && absolute != 0 ? load<Address>(absolute)
                                                                      : absolute;
}

} // namespace

std::vector<DirectCall> directCalls(const Clr& clr, Blob code) {
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    const auto start = reinterpret_cast<Address>(code.data());
    std::vector<DirectCall> calls;
    Decoded before;
    Decoded current;
    for (std::uint32_t offset = 0;
         ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, code.data() + offset, code.size() - offset,
                                             &current.instruction, current.operands.data()));
         offset += current.instruction.length, before = current) {
        const ZydisMnemonic mnemonic = current.instruction.mnemonic;
        if (mnemonic != ZYDIS_MNEMONIC_CALL && mnemonic != ZYDIS_MNEMONIC_JMP) {
            continue;
        }
        const Address target = targetOf(current, before, start + offset);
        if (target != 0 && target - start >= code.size()) {
            if (const FunctionId method = methodAt(clr, target)) {
                calls.push_back({offset, method});
            }
        }
    }
    return calls;
}

} // namespace jitquake::jit::probe
