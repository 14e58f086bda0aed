#include "harness/minimize/edit_shape.h"

#include <algorithm>

namespace jitquake::harness {
namespace {

using namespace il;

constexpr std::ptrdiff_t context = 2;

void addCode(std::size_t& hash, const std::vector<Instruction>& code, std::ptrdiff_t begin,
             std::ptrdiff_t end) {
    for (auto index = std::max<std::ptrdiff_t>(0, begin - context);
         index < std::min(std::ssize(code), end + context); ++index) {
        const Instruction& instruction = code[static_cast<std::size_t>(index)];
        // Each repeat has labels of its own.
        const bool namesLabel = instruction.op == Op::Label ||
                                info(instruction.op).flow == Flow::Branch ||
                                info(instruction.op).flow == Flow::Jump;
        boost::hash_combine(hash, instruction.op);
        boost::hash_combine(hash, namesLabel ? 0 : instruction.operand);
    }
}

} // namespace

std::optional<std::size_t> editShape(const Module& before, const Module& after) {
    std::optional<std::size_t> shape;
    for (const MethodId id : after.definedMethods()) {
        if (indexOf(id) >= before.methods.size() || !before.methods[id].body ||
            !after.methods[id].body) {
            continue;
        }
        const auto& old = before.methods[id].body->code;
        const auto& edited = after.methods[id].body->code;
        if (old == edited) {
            continue;
        }
        if (shape) {
            return std::nullopt;
        }
        const auto prefix = std::ranges::mismatch(old, edited).in1 - old.begin();
        const auto suffix = std::mismatch(old.rbegin(), old.rend() - prefix, edited.rbegin(),
                                          edited.rend() - prefix)
                                .first -
                            old.rbegin();
        shape = indexOf(id);
        addCode(*shape, old, prefix, std::ssize(old) - suffix);
        addCode(*shape, edited, prefix, std::ssize(edited) - suffix);
    }
    return shape;
}

} // namespace jitquake::harness
