#include "harness/finding/traits.h"

#include "generator/edit/slot.h"
#include "harness/finding/self_check.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/ranges.h>

namespace jitquake::harness {
namespace {

using namespace il;

/// The first whose prefix a mnemonic has gives its trait.
constexpr std::array<std::pair<std::string_view, std::string_view>, 50> traitsOfMnemonics{{
    {"add.ovf", "checked"},
    {"sub.ovf", "checked"},
    {"mul.ovf", "checked"},
    {"conv.ovf", "checked"},
    {"ckfinite", "checked"},
    {"div", "divide"},
    {"rem", "divide"},
    {"sh", "shift"},
    {"and", "bits"},
    {"or", "bits"},
    {"xor", "bits"},
    {"not", "bits"},
    {"add", "arithmetic"},
    {"sub", "arithmetic"},
    {"mul", "arithmetic"},
    {"neg", "arithmetic"},
    {"conv.i1", "small"},
    {"conv.u1", "small"},
    {"conv.i2", "small"},
    {"conv.u2", "small"},
    {"conv.r", "float"},
    {"ldc.r", "float"},
    {"ceq", "compare"},
    {"cgt", "compare"},
    {"clt", "compare"},
    {"switch", "switch"},
    {"ldelem", "array"},
    {"ldlen", "array"},
    {"stelem", "array-store"},
    {"ldind", "indirect"},
    {"stind", "indirect"},
    {"ldobj", "indirect"},
    {"stobj", "indirect"},
    {"cpobj", "indirect"},
    {"ldfld", "field"},
    {"stfld", "field"},
    {"cpblk", "block"},
    {"initblk", "block"},
    {"localloc", "localloc"},
    {"castclass", "cast"},
    {"isinst", "cast"},
    {"box", "box"},
    {"unbox", "box"},
    {"callvirt", "virtual"},
    {"calli", "function-pointer"},
    {"ldftn", "function-pointer"},
    {"tail", "tail"},
    {"jmp", "tail"},
    {"starg", "starg"},
    {"throw", "throw"},
}};

/// A `catch` that starts by asking what it has caught is there only to show that.
const Instruction* reportIn(const Module& module, const Body& body, const ExceptionRegion& region) {
    const auto start = std::ranges::find_if(body.code, [&](const Instruction& each) {
        return each.op == Op::Label && each.as<Label>() == region.handlerStart;
    });
    const auto first = std::find_if(start, body.code.end(),
                                    [](const Instruction& each) { return each.op != Op::Label; });
    return region.kind == HandlerKind::Catch && first != body.code.end() &&
                   first->op == Op::Callvirt &&
                   module.methods[module.methodRefs[first->as<MethodRefId>()].method].name ==
                       "GetType"
               ? &*first
               : nullptr;
}

class TraitFinder {
  public:
    explicit TraitFinder(const Module& module) : module_(module) {}

    void add(MethodId id) {
        const Method& method = module_.methods[id];
        const Body& body = *method.body;
        for (const auto* types : {&method.signature.parameters, &body.locals}) {
            std::ranges::for_each(*types, [&](TypeId each) { add(each); });
        }
        std::set<const Instruction*> reports;
        for (const ExceptionRegion& region : body.regions) {
            if (const Instruction* report = reportIn(module_, body, region)) {
                reports.insert(report);
            } else {
                traits.insert(region.kind == HandlerKind::Catch    ? "catch"
                              : region.kind == HandlerKind::Filter ? "filter"
                                                                   : "finally");
            }
        }
        std::vector<bool> isBehind(body.labelCount);
        for (const Instruction& instruction : body.code) {
            if (instruction.op == Op::Label) {
                isBehind[instruction.as<std::size_t>()] = true;
            }
            forEachTarget(body, instruction, [&](Label target) {
                if (isBehind[indexOf(target)]) {
                    traits.insert("loop");
                }
            });
            if ((instruction.op == Op::Ldloca || instruction.op == Op::Ldarga) &&
                isSmall(
                    generator::Slot::of(instruction)->declaredType(method).value_or(voidType))) {
                traits.insert("small-address");
            }
            if (!reports.contains(&instruction)) {
                add(id, instruction);
            }
        }
    }

    void add(std::optional<MethodId> caller, const Instruction& instruction) {
        const OpInfo& opcode = info(instruction.op);
        const auto known = std::ranges::find_if(traitsOfMnemonics, [&](const auto& each) {
            return opcode.mnemonic.starts_with(each.first);
        });
        if (known != traitsOfMnemonics.end()) {
            traits.emplace(known->second);
        } else if (opcode.flow == Flow::Branch) {
            traits.insert("compare");
        }
        if (opcode.operand != OperandKind::Method) {
            return;
        }
        const MethodId callee = module_.methodRefs[instruction.as<MethodRefId>()].method;
        const Method& method = module_.methods[callee];
        if (instruction.op == Op::Callvirt && method.signature.genericArity > 0) {
            traits.insert("generic-virtual");
        }
        if (callee == caller) {
            traits.insert("recursion");
        } else if (!method.owner) {
            traits.insert("matrix");
        } else if (const Class& owner = module_.classes[*method.owner];
                   method.isReference && method.name != ".ctor" && owner.name != "Console") {
            traits.insert(isVector(owner) ? "vector" : owner.name.substr(0, owner.name.find('`')));
            if ((isVector(owner) || owner.enclosing || owner.name.starts_with("Math")) &&
                !onlyMovesLanes(method.name)) {
                intrinsics.insert(method.name.starts_with("Is") ? "predicate" : method.name);
            }
        }
    }

    Traits traits;
    Traits intrinsics;

  private:
    void add(TypeId id) {
        const Type& type = module_.types[unmodified(module_.types, id)];
        if (const auto named = type.classId();
            named && module_.classes[*named].category == Category::Value) {
            traits.insert(isVector(module_.classes[*named]) ? "vector" : "struct");
        } else if (isSmall(id)) {
            traits.insert("small");
        } else if (type.kind == TypeKind::Float32 || type.kind == TypeKind::Float64) {
            traits.insert("float");
        }
    }

    [[nodiscard]] bool isSmall(TypeId id) const {
        const TypeKind kind = module_.types[unmodified(module_.types, id)].kind;
        return kind >= TypeKind::Bool && kind <= TypeKind::UInt16;
    }

    static bool onlyMovesLanes(const std::string& name) {
        return name == "Create" || name == "GetElement" || name == "ToScalar" ||
               name.starts_with("As");
    }

    static bool isVector(const Class& type) {
        return type.nameSpace.starts_with("System.Runtime.Intrinsics");
    }

    const Module& module_;
};

} // namespace

bool givesTrait(const Module& module, const Body& body, const Instruction& instruction) {
    TraitFinder finder(module);
    finder.add(std::nullopt, instruction);
    return !finder.traits.empty() && std::ranges::none_of(body.regions, [&](const auto& region) {
        return reportIn(module, body, region) == &instruction;
    });
}

Traits traitsOf(const Module& module) {
    TraitFinder optimized(module);
    TraitFinder rest(module);
    for (const MethodId id : module.definedMethods()) {
        const Method& method = module.methods[id];
        if (method.body && module.classes[*method.owner].name != selfCheckClass) {
            ((method.implFlags & impl_flag::noOptimization) == 0 ? optimized : rest).add(id);
        }
    }
    // What the test driver is made of tells nothing.
    for (const char* trait : {"catch", "virtual", "Object"}) {
        rest.traits.erase(trait);
    }
    TraitFinder& found = optimized.traits.empty() ? rest : optimized;
    if (!found.intrinsics.empty()) {
        found.traits.erase("vector");
        found.traits.merge(found.intrinsics);
    }
    return found.traits;
}

std::string refinedSignature(const std::string& key, const Module& repro) {
    const Traits traits = traitsOf(repro);
    return traits.empty() ? key : fmt::format("{}:{}", key, fmt::join(traits, "+"));
}

KeyParts partsOf(const std::string& signature) {
    std::vector<std::string> parts;
    boost::split(parts, signature, boost::is_any_of(":"));
    parts.resize(3);
    return {parts[0], parts[1], parts[2]};
}

std::string keyOf(const std::string& signature) {
    const auto [verdict, kind, cause] = partsOf(signature);
    return fmt::format("{}:{}:{}", verdict, kind, cause);
}

Traits traitsIn(const std::string& signature) {
    Traits traits;
    if (const std::size_t start = keyOf(signature).size() + 1; start < signature.size()) {
        boost::split(traits, signature.substr(start), boost::is_any_of("+"));
    }
    return traits;
}

} // namespace jitquake::harness
