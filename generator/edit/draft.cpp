#include "generator/edit/draft.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

void dropUnusedLabels(Body& body) {
    std::vector<bool> isUsed(body.labelCount);
    const auto use = [&](Label label) { isUsed[indexOf(label)] = true; };
    for (const Instruction& instruction : body.code) {
        forEachTarget(body, instruction, use);
    }
    for (const ExceptionRegion& region : body.regions) {
        std::ranges::for_each(std::array{region.tryStart, region.tryEnd, region.handlerStart,
                                         region.handlerEnd, region.filterStart},
                              use);
    }
    std::erase_if(body.code, [&](const Instruction& each) {
        return each.op == Op::Label && !isUsed[each.as<std::size_t>()];
    });
}

} // namespace

bool Draft::isFree(MethodId method, CodeRange range) const {
    const auto ofMethod = replacements_.find(method);
    if (ofMethod == replacements_.end()) {
        return true;
    }
    const auto& taken = ofMethod->second;
    const auto next = taken.lower_bound({range.begin, 0});
    return (next == taken.end() || next->first.begin >= range.end) &&
           (next == taken.begin() || std::prev(next)->first.end <= range.begin);
}

bool Draft::replace(MethodId method, CodeRange range, Code replacement) {
    return isFree(method, range) &&
           replacements_[method].emplace(range, std::move(replacement)).second;
}

Module Draft::finish() && {
    for (const auto& [method, replacements] : replacements_) {
        Body& body = *module.methods[method].body;
        const auto at = [&](std::size_t index) {
            return body.code.begin() + static_cast<std::ptrdiff_t>(index);
        };
        Code code;
        std::size_t copied = 0;
        for (const auto& [range, replacement] : replacements) {
            code.insert(code.end(), at(copied), at(range.begin));
            std::copy_if(at(range.begin), at(range.end), std::back_inserter(code),
                         [](const Instruction& each) { return each.op == Op::Label; });
            code.append_range(replacement);
            copied = range.end;
        }
        code.insert(code.end(), at(copied), body.code.end());
        body.code = std::move(code);
        dropUnusedLabels(body);
    }
    return std::move(module);
}

Code zeroOf(const Module& module, Body& body, TypeId type) {
    const Type& plain = module.types[unmodified(module.types, type)];
    switch (plain.kind) {
    case TypeKind::Void:
        return {};
    case TypeKind::Int64:
    case TypeKind::UInt64:
        return {Instruction(Op::LdcI8, 0)};
    case TypeKind::Float32:
        return {Instruction(Op::LdcR4, 0)};
    case TypeKind::Float64:
        return {Instruction(Op::LdcR8, 0)};
    case TypeKind::NativeInt:
    case TypeKind::NativeUInt:
    case TypeKind::Pointer:
    case TypeKind::ByRef:
    case TypeKind::FunctionPointer:
        return {Instruction(Op::LdcI4, 0), Instruction(Op::ConvU)};
    case TypeKind::String:
    case TypeKind::Object:
    case TypeKind::Vector:
    case TypeKind::Array:
        return {Instruction(Op::Ldnull)};
    default:
        break;
    }
    if (plain.kind <= TypeKind::UInt32) {
        return {Instruction(Op::LdcI4, 0)};
    }
    if (plain.classId() && module.classes[*plain.classId()].category == Category::Reference) {
        return {Instruction(Op::Ldnull)};
    }
    const auto local = std::ssize(body.locals);
    body.locals.push_back(unmodified(module.types, type));
    if (body.zeroLocals) {
        return {Instruction(Op::Ldloc, local)};
    }
    return {Instruction(Op::Ldloca, local), Instruction(Op::Initobj, body.locals.back()),
            Instruction(Op::Ldloc, local)};
}

} // namespace jitquake::generator
