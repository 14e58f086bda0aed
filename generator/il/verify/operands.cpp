// Checks a body's locals, operands and prefixes.
#include "generator/il/verify/operands.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::verification {
namespace {

constexpr std::size_t maxLocals = 0xFFFF;
constexpr std::size_t maxLabels = std::size_t{1} << 24;

bool isIndirectAccess(Op op) {
    return (op >= Op::LdindI1 && op <= Op::StindR8) || op == Op::StindI || op == Op::Ldfld ||
           op == Op::Stfld || op == Op::Ldobj || op == Op::Stobj || op == Op::Initblk ||
           op == Op::Cpblk;
}

class OperandChecker {
  public:
    OperandChecker(Context& context, const Method& method)
        : context_(context), module_(context.module), report_(context.report), method_(method),
          body_(*method.body) {}

    bool run() {
        if (!checkOpcodes()) {
            return false;
        }
        bool isSound = checkTables();
        for (std::size_t position = 0; position < body_.code.size(); ++position) {
            report_.place.position = position;
            isSound = checkOperand(body_.code[position]) && isSound;
        }
        for (const std::size_t position : prefixes_) {
            report_.place.position = position;
            if (isSound) {
                checkPrefix(position);
            }
        }
        report_.place.position.reset();
        return isSound;
    }

  private:
    bool refuse(Rule rule, std::string_view finding) {
        report_.add(rule, finding);
        return false;
    }

    bool checkOpcodes() {
        for (std::size_t position = 0; position < body_.code.size(); ++position) {
            const Op op = body_.code[position].op;
            const OpInfo& row = info(std::min(op, Op::Label));
            if (row.general != op) {
                return refuse(Rule::Malformed,
                              fmt::format("instruction {} is no general opcode", position));
            }
            if (row.flow == Flow::Prefix) {
                prefixes_.push_back(position);
            }
        }
        return true;
    }

    bool checkTables() {
        for (const TypeId local : body_.locals) {
            context_.useAsStorage(local);
        }
        for (const ExceptionRegion& region : body_.regions) {
            if (region.kind == HandlerKind::Catch) {
                context_.useAsStorage(region.caught);
            } else if (region.kind != HandlerKind::Filter && region.kind != HandlerKind::Finally &&
                       region.kind != HandlerKind::Fault) {
                report_.add(Rule::Malformed, "a handler is of no known kind");
            }
        }
        if (body_.locals.size() > maxLocals) {
            report_.add(Rule::Limit, fmt::format("over {} locals", maxLocals));
        }
        return body_.labelCount <= maxLabels ||
               refuse(Rule::Limit, fmt::format("over {} labels", maxLabels));
    }

    bool checkOperand(const Instruction& instruction) {
        switch (info(instruction.op).operand) {
        case OperandKind::Argument16:
            checkIndex(instruction, method_.signature.parameters.size() +
                                        (hasImplicitThis(method_.signature.convention) ? 1 : 0));
            return true;
        case OperandKind::Local16:
            checkIndex(instruction, body_.locals.size());
            return true;
        case OperandKind::Switch:
            return instruction.as<std::size_t>() < body_.switches.size() ||
                   refuse(Rule::Malformed, "no such table");
        case OperandKind::String:
            return holds(module_.strings, instruction.as<StringId>()) ||
                   refuse(Rule::Malformed, "no such string");
        case OperandKind::Type:
            return context_.useAsStorage(instruction.as<TypeId>());
        case OperandKind::Signature:
            return context_.use(instruction.as<TypeId>()) &&
                   (module_.types[instruction.as<TypeId>()].kind == TypeKind::FunctionPointer ||
                    refuse(Rule::Malformed, "the operand is no function pointer"));
        case OperandKind::Method:
            return context_.use(instruction.as<MethodRefId>());
        case OperandKind::Field:
            return context_.use(instruction.as<FieldRefId>());
        case OperandKind::Token:
            return checkToken(instruction);
        default:
            return true;
        }
    }

    void checkIndex(const Instruction& instruction, std::size_t count) {
        if (instruction.as<std::size_t>() >= count) {
            report_.add(Rule::VariableIndex,
                        fmt::format("index {}, but there are {}", instruction.operand, count));
        }
    }

    bool checkToken(const Instruction& instruction) {
        switch (instruction.token) {
        case TokenKind::Type:
            return context_.use(instruction.as<TypeId>(), Openness::MayBeOpen);
        case TokenKind::Method:
            return context_.use(instruction.as<MethodRefId>(), Openness::MayBeOpen);
        case TokenKind::Field:
            return context_.use(instruction.as<FieldRefId>(), Openness::MayBeOpen);
        }
        return refuse(Rule::Malformed, "the token is of no known kind");
    }

    /// The position of the next instruction that is not a label, or the code's size.
    [[nodiscard]] std::size_t after(std::size_t position) const {
        do {
            ++position;
        } while (opAt(position) == Op::Label);
        return position;
    }

    [[nodiscard]] Op opAt(std::size_t position) const {
        return position < body_.code.size() ? body_.code[position].op : Op::Nop;
    }

    void checkPrefix(std::size_t position) {
        const Instruction& prefix = body_.code[position];
        std::size_t next = after(position);
        for (; info(opAt(next)).flow == Flow::Prefix; next = after(next)) {
            if (opAt(next) == prefix.op) {
                report_.add(Rule::Prefix, "it is repeated");
                return;
            }
        }
        if (!suits(prefix, next)) {
            report_.add(Rule::Prefix,
                        fmt::format("it does not suit this {}", info(opAt(next)).mnemonic));
        }
    }

    [[nodiscard]] bool suits(const Instruction& prefix, std::size_t position) const {
        const Op op = opAt(position);
        const auto target = [&]() -> const Method& {
            return module_
                .methods[module_.methodRefs[body_.code[position].as<MethodRefId>()].method];
        };
        switch (prefix.op) {
        case Op::Tail:
            return (op == Op::Call || op == Op::Callvirt || op == Op::Calli) &&
                   opAt(after(position)) == Op::Ret;
        case Op::Constrained:
            return op == Op::Callvirt ||
                   ((op == Op::Call || op == Op::Ldftn) && !target().signature.hasThis());
        case Op::Readonly:
            return op == Op::Ldelema ||
                   ((op == Op::Call || op == Op::Callvirt) && target().name == "Address");
        case Op::Volatile:
            return isIndirectAccess(op) || op == Op::Ldsfld || op == Op::Stsfld;
        case Op::Unaligned:
            return isIndirectAccess(op) &&
                   (prefix.operand == 1 || prefix.operand == 2 || prefix.operand == 4);
        default:
            return false; // CoreCLR does not implement `no.`.
        }
    }

    Context& context_;
    const Module& module_;
    Report& report_;
    const Method& method_;
    const Body& body_;
    std::vector<std::size_t> prefixes_;
};

} // namespace

bool checkOperands(Context& context, const Method& method) {
    return OperandChecker(context, method).run();
}

} // namespace jitquake::il::verification
