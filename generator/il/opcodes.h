// The opcode table, shared by everything that reads, checks or writes instructions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace jitquake::il {

enum class Op : std::uint8_t {
#define OPCODE(identifier, ...) identifier,
#include "generator/il/opcodes.def"
#undef OPCODE
    Label, ///< Not an opcode: marks the place that a label names.
};

enum class OperandKind : std::uint8_t {
    None,
    Int8,
    UInt8,
    Int32,
    Int64,
    Float32,
    Float64,
    Argument8,
    Argument16,
    Local8,
    Local16,
    Target8,
    Target32,
    Switch,
    Method,
    Field,
    Type,
    Token,
    String,
    Signature,
};

enum class Flow : std::uint8_t {
    Next,
    Prefix,
    Branch, ///< Goes to a target or to the next instruction.
    Jump,   ///< Always goes to its target.
    Exit,   ///< Leaves the method, handler or filter.
};

struct OpInfo {
    /// A count of pops or pushes that depends on a signature.
    static constexpr int variable = -1;

    Op op;
    std::string_view mnemonic;
    std::uint16_t encoding;
    OperandKind operand;
    int pops;
    int pushes;
    Flow flow;
    Op general;         ///< `ldloc` for `ldloc.0` and `ldloc.s`; otherwise the opcode itself.
    int impliedOperand; ///< The 2 of `ldloc.2`.
};

/// Every real opcode, in the order of `Op`.
std::span<const OpInfo> allOpcodes();

/// `Op::Label` reads as an instruction that does nothing.
const OpInfo& info(Op op);

} // namespace jitquake::il
