// Passes that make types plainer and smaller.
#include "generator/edit/retarget.h"
#include "harness/minimize/pass.h"

#include <set>

namespace jitquake::harness {
namespace {

using namespace il;
using namespace generator;

std::set<TypeId> typeArgumentsIn(const Module& module, const Body& body) {
    std::set<TypeId> arguments;
    for (const Instruction& instruction : body.code) {
        if (info(instruction.op).operand == OperandKind::Method) {
            const MethodRef& target = module.methodRefs[instruction.as<MethodRefId>()];
            const std::vector<TypeId>& ofOwner = module.types[target.owner].parts;
            arguments.insert(target.typeArguments.begin(), target.typeArguments.end());
            arguments.insert(ofOwner.begin(), ofOwner.end());
        }
    }
    return arguments;
}

/// Keeps a multiple of the slot size, so that references stay aligned.
std::uint32_t scaled(std::uint32_t bytes, std::uint32_t eighths) {
    return static_cast<std::uint32_t>(std::uint64_t{bytes} * eighths / 64 * 8);
}

} // namespace

/// Replaces a type argument by one of its own arguments, or by `int32`.
std::vector<Edit> simplifyTypeArguments(Module& module) {
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body& body) {
        for (const TypeId argument : typeArgumentsIn(module, body)) {
            const Type& type = module.types[argument];
            if (type.parts.empty() && type.kind != TypeKind::Named) {
                continue;
            }
            const TypeId plainer = type.parts.empty() ? int32Type : type.parts.front();
            edits.emplace_back([=](Draft& draft) {
                Retargeting{.types = {{argument, plainer}}}.apply(draft.module,
                                                                  *draft.module.methods[id].body);
            });
        }
    });
    return edits;
}

/// Shrinks declared sizes and offsets: to nothing, by half, or by an eighth.
std::vector<Edit> shrinkSizes(Module& module) {
    std::vector<Edit> edits;
    for (const std::uint32_t eighths : {0U, 4U, 7U}) {
        for (const ClassId id : module.definitions) {
            if (module.classes[id].layout && module.classes[id].layout->size > 1) {
                edits.emplace_back([=](Draft& draft) {
                    std::uint32_t& size = draft.module.classes[id].layout->size;
                    size = scaled(size, eighths);
                });
            }
            for (const FieldId field : module.classes[id].fields) {
                if (module.fields[field].offset.value_or(0) > 64) {
                    edits.emplace_back([=](Draft& draft) {
                        auto& offset = draft.module.fields[field].offset;
                        offset = scaled(*offset, eighths);
                    });
                }
            }
        }
    }
    return edits;
}

} // namespace jitquake::harness
