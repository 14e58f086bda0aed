#include "generator/pump/settings.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

Code join(std::initializer_list<Code> parts) {
    Code code;
    for (const Code& part : parts) {
        code.append_range(part);
    }
    return code;
}

template <class... Operand> Code one(Op op, Operand... operand) {
    return {Instruction(op, operand...)};
}

// The parts of a braced list are evaluated in order, so `join` keeps the choices in order too.
class Setter {
  public:
    Setter(Module& module, Piece& piece, Choices& choices)
        : module_(module), piece_(piece), choices_(choices) {}

    void guard() {
        const Label skip = label();
        piece_.surround(jumpIf(skip), one(Op::Label, skip));
    }

    void alternative() {
        const Label other = label();
        const Label end = label();
        const Code test = jumpIf(other);
        piece_.surround(
            test, join({one(Op::Br, end), one(Op::Label, other), use(), one(Op::Label, end)}));
    }

    void loop() {
        const auto [before, after] = countedLoop(true);
        piece_.surround(before, after);
    }

    void repeatUntil() {
        const Label top = label();
        piece_.surround(one(Op::Label, top), jumpIf(top));
    }

    void useAfter() { piece_.surround({}, use()); }
    void useBefore() { piece_.surround(use(), {}); }

    void loopAfter() {
        const Code invariant = use();
        const auto [before, after] = countedLoop(false);
        piece_.surround({}, join({before, invariant, after}));
    }

    void protect() {
        const HandlerKind kind =
            choices_.among({HandlerKind::Finally, HandlerKind::Finally, HandlerKind::Catch,
                            HandlerKind::Filter, HandlerKind::Fault});
        ExceptionRegion region{kind, label(), label(), {}, label(), {}, objectType};
        const Label end = label();
        region.handlerStart = region.tryEnd;
        Code between = join({one(Op::Leave, end), one(Op::Label, region.tryEnd)});
        if (kind == HandlerKind::Filter) {
            region.filterStart = std::exchange(region.handlerStart, label());
            between = join({between, one(Op::Pop), integer(), one(Op::LdcI4, 0), one(Op::CgtUn),
                            one(Op::Endfilter), one(Op::Label, region.handlerStart)});
        }
        const bool catches = kind == HandlerKind::Catch || kind == HandlerKind::Filter;
        between = join({between, catches ? one(Op::Pop) : Code()});
        const Code opening = one(Op::Label, region.tryStart);
        const Code closing = join({catches ? one(Op::Leave, end) : one(Op::Endfinally),
                                   one(Op::Label, region.handlerEnd), one(Op::Label, end)});
        const Code other = use();
        if (choices_.oneIn(3)) {
            piece_.surround(join({opening, other, between}), closing);
        } else {
            piece_.surround(opening, join({between, other, closing}));
        }
        piece_.body.regions.push_back(region);
    }

    void escape() {
        const Label stay = label();
        const Label out = label();
        piece_.insert(std::min(piece_.placeOf(Mark::CoreBegin), piece_.placeOf(Mark::End)),
                      join({jumpIf(stay), one(Op::Leave, out), one(Op::Label, stay)}));
        piece_.insert(choices_.oneIn(2) ? 0 : piece_.body.code.size(), one(Op::Label, out));
    }

    void dispatch() {
        const Label entry = label();
        piece_.insert(piece_.placeOf(Mark::Begin) + 1, one(Op::Label, entry));
        piece_.insert(piece_.placeOf(Mark::Begin),
                      join({integer(), one(Op::Switch, std::ssize(piece_.body.switches))}));
        piece_.body.switches.push_back({entry});
    }

  private:
    Label label() { return piece_.body.newLabel(); }

    /// Prefers one that the piece changes.
    std::int64_t integerVariable() {
        std::vector<std::int64_t> found;
        for (std::int64_t local = 0; local < std::ssize(piece_.body.locals); ++local) {
            if (typeOf(local) == int32Type || typeOf(local) == int64Type) {
                found.insert(found.end(), piece_.writes(local) ? 4 : 1, local);
            }
        }
        return found.empty() ? piece_.addLocal(int32Type) : choices_.among(found);
    }

    [[nodiscard]] TypeId typeOf(std::int64_t local) const {
        return piece_.body.locals[static_cast<std::size_t>(local)];
    }

    Code load(std::int64_t local) {
        return join({one(Op::Ldloc, local), typeOf(local) == int64Type ? one(Op::ConvI4) : Code()});
    }
    Code store(std::int64_t local) {
        return join({typeOf(local) == int64Type ? one(Op::ConvI8) : Code(), one(Op::Stloc, local)});
    }
    Code integer() { return load(integerVariable()); }

    Code array() {
        const TypeId type = module_.types.vectorOf(int32Type);
        const auto known = std::ranges::find(piece_.body.locals, type) - piece_.body.locals.begin();
        return one(Op::Ldloc,
                   known < std::ssize(piece_.body.locals) ? known : piece_.addLocal(type));
    }

    Code bound() {
        switch (choices_.below(4)) {
        case 0:
            return one(Op::LdcI4, choices_.among({0, 1, 2, 3, 4, 100}));
        case 1:
            return join({array(), one(Op::Ldlen), one(Op::ConvI4)});
        case 2:
            return integer();
        default:
            return one(Op::Ldloc, piece_.addLocal(int32Type));
        }
    }

    Code jumpIf(Label target) {
        return join({integer(), bound(),
                     one(choices_.among({Op::Bge, Op::Bge, Op::BgeUn, Op::Blt, Op::Beq, Op::BneUn}),
                         target)});
    }

    /// A statement that the JIT would like to know an integer's range or origin for.
    Code use() {
        const std::int64_t local = integerVariable();
        switch (choices_.below(5)) {
        case 0:
            return join({array(), load(local), integer(), one(Op::StelemI4)});
        case 1:
            return join({array(), one(Op::LdcI4, 0), load(local), bound(),
                         one(choices_.among({Op::Mul, Op::Div, Op::Rem, Op::AddOvf})),
                         one(Op::StelemI4)});
        case 2:
            return join({array(), load(local), one(Op::LdelemI4), store(integerVariable())});
        default:
            return join({load(local), choices_.oneIn(2) ? integer() : one(Op::LdcI4, 1),
                         one(choices_.among({Op::Add, Op::Add, Op::Sub, Op::Mul, Op::And, Op::Or})),
                         store(local)});
        }
    }

    std::pair<Code, Code> countedLoop(bool mayFeed) {
        const Code limit = bound();
        const std::int64_t fed = integerVariable();
        const std::int64_t counter = piece_.addLocal(int32Type);
        const Label top = label();
        const Label test = label();
        const Code feed = mayFeed && choices_.oneIn(2) ? join({load(counter), store(fed)})
                          : choices_.oneIn(3)
                              ? join({array(), load(counter), load(fed), one(Op::StelemI4)})
                              : Code();
        return {
            join({one(Op::LdcI4, 0), store(counter), one(Op::Br, test), one(Op::Label, top), feed}),
            join({load(counter), one(Op::LdcI4, 1), one(Op::Add), store(counter),
                  one(Op::Label, test), load(counter), limit, one(Op::Blt, top)})};
    }

    Module& module_;
    Piece& piece_;
    Choices& choices_;
};

} // namespace

void addSetting(Module& module, Piece& piece, Choices& choices) {
    Setter setter(module, piece, choices);
    (setter.*
     choices.among({&Setter::guard, &Setter::alternative, &Setter::loop, &Setter::loop,
                    &Setter::loop, &Setter::repeatUntil, &Setter::useAfter, &Setter::useAfter,
                    &Setter::useBefore, &Setter::loopAfter, &Setter::protect, &Setter::protect}))();
}

void addCrossing(Module& module, Piece& piece, Choices& choices) {
    Setter setter(module, piece, choices);
    (setter.*choices.among({&Setter::escape, &Setter::escape, &Setter::dispatch}))();
}

} // namespace jitquake::generator
