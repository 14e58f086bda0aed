#include "generator/il/opcodes.h"

#include <array>
#include <utility>

namespace jitquake::il {
namespace {

constexpr int variable = OpInfo::variable;
constexpr std::size_t opcodeCount = static_cast<std::size_t>(Op::Label);

constexpr std::array<OpInfo, opcodeCount + 1> table{{
#define OPCODE(identifier, mnemonic, encoding, operand, pops, pushes, flow, general, implied)      \
    {Op::identifier, mnemonic,    encoding, OperandKind::operand, pops, pushes,                    \
     Flow::flow,     Op::general, implied},
#include "generator/il/opcodes.def"
#undef OPCODE
    {Op::Label, "", 0, OperandKind::None, 0, 0, Flow::Next, Op::Label, 0},
}};

} // namespace

std::span<const OpInfo> allOpcodes() { return std::span(table).first(opcodeCount); }

const OpInfo& info(Op op) { return table[std::to_underlying(op)]; }

} // namespace jitquake::il
