// Mutators that put a passage inside something: a loop, a condition or a protected region.
#include "generator/edit/framework.h"
#include "generator/mutate/site.h"

namespace jitquake::generator {

using namespace il;

namespace {

constexpr std::size_t longestWrapped = 400;

void surround(Site& site, CodeRange passage, const Code& before, const Code& after) {
    site.insert(passage.end, after);
    site.insert(passage.begin, before);
}

/// So that the loop's body depends on its counter, as an index does.
void useCounter(Site& site, CodeRange passage, Slot counter, TypeId type) {
    const auto index = site.drawInstruction([&](std::size_t at) {
        const Instruction& each = site.body().code[at];
        return at >= passage.begin && at < passage.end && loadsSlot(each.op) &&
               each != counter.load() && site.anatomy.slots.at(*Slot::of(each)).type == type;
    });
    if (index) {
        site.body().code[*index] = counter.load();
    }
}

TypeId drawCaughtType(Site& site) {
    const char* name =
        site.choices.among({"System.Object", "System.Exception", "System.ArithmeticException",
                            "System.IndexOutOfRangeException"});
    return site.module.types.named(frameworkClass(site.module, name, Category::Reference));
}

} // namespace

bool wrapInLoop(Site& site) {
    Choices& choices = site.choices;
    const auto passage = site.anatomy.drawPassage(choices, longestWrapped);
    if (!passage) {
        return false;
    }
    const TypeId type = choices.among({int32Type, int32Type, int32Type, int64Type});
    const Slot counter = Slot::addLocal(site.body(), type);
    for (int left = choices.between(0, 3); left > 0; --left) {
        useCounter(site, *passage, counter, type);
    }
    const int step = choices.among({1, 1, 1, -1, 2, -3});
    const int rounds = choices.between(1, 4);
    const Slot bound = Slot::addLocal(site.body(), type);
    Code far{integerConstant(type, rounds * std::abs(step))};
    if (choices.oneIn(2)) {
        far = site.value(type, 0) + Code{integerConstant(type, 3), Instruction(Op::And)};
    }
    const Code near{integerConstant(type, 0)};
    const auto [top, test] = std::array{site.body().newLabel(), site.body().newLabel()};
    Code before = (step > 0 ? near : far) + Code{counter.store()} + (step > 0 ? far : near) +
                  Code{bound.store()};
    if (!choices.oneIn(3)) {
        before.emplace_back(Op::Br, test);
    }
    const Op goesOn = step > 0 ? choices.among({Op::Blt, Op::Blt, Op::Ble, Op::BltUn})
                               : choices.among({Op::Bgt, Op::Bge});
    surround(site, *passage, before + Code{placed(top)},
             {counter.load(),
              integerConstant(type, step),
              Instruction(Op::Add),
              counter.store(),
              placed(test),
              counter.load(),
              bound.load(),
              {goesOn, top}});
    return true;
}

bool wrapInCondition(Site& site) {
    const auto passage = site.anatomy.drawPassage(site.choices, longestWrapped);
    if (!passage) {
        return false;
    }
    const auto [otherwise, end] = std::array{site.body().newLabel(), site.body().newLabel()};
    Code before;
    for (int left = site.choices.scaled(1, 3); left > 0; --left) {
        before = before + site.jumpSometimes(otherwise);
    }
    // Two arms that end alike are what the JIT merges.
    const Code other = site.choices.oneIn(3) && passage->size() < longestCopy
                           ? copyRange(site.body(), site.body(), *passage)
                       : site.choices.oneIn(2) ? site.filler()
                                               : Code();
    surround(site, *passage, before,
             Code{{Op::Br, end}, placed(otherwise)} + other + Code{placed(end)});
    return true;
}

bool wrapInTry(Site& site) {
    const auto passage = site.anatomy.drawPassage(site.choices, longestWrapped);
    if (!passage || site.has(*passage, Op::Ret)) {
        return false;
    }
    Body& body = site.body();
    ExceptionRegion region{
        .kind = site.choices.among({HandlerKind::Catch, HandlerKind::Filter, HandlerKind::Finally,
                                    HandlerKind::Finally, HandlerKind::Fault}),
        .tryStart = body.newLabel(),
        .tryEnd = body.newLabel(),
        .handlerStart = body.newLabel(),
        .handlerEnd = body.newLabel()};
    const Label next = body.newLabel();
    const Instruction leave(Op::Leave, next);
    Code after{leave, placed(region.tryEnd)};
    Code handler = site.choices.oneIn(5) ? Code() : site.filler();
    if (region.kind == HandlerKind::Filter) {
        region.filterStart = body.newLabel();
        const Code left = site.value(int32Type);
        after = after + Code{placed(region.filterStart), Instruction(Op::Pop)} + left +
                site.constant(int32Type) + Code{Instruction(Op::Cgt), Instruction(Op::Endfilter)};
    } else if (region.kind == HandlerKind::Catch) {
        region.caught = drawCaughtType(site);
    }
    if (region.kind == HandlerKind::Catch || region.kind == HandlerKind::Filter) {
        const bool rethrows = region.kind == HandlerKind::Catch && site.choices.oneIn(5);
        handler = Code{Instruction(Op::Pop)} + handler +
                  Code{rethrows ? Instruction(Op::Rethrow) : leave};
    } else {
        handler.emplace_back(Op::Endfinally);
    }
    surround(site, *passage, {placed(region.tryStart)},
             after + Code{placed(region.handlerStart)} + handler +
                 Code{placed(region.handlerEnd), placed(next)});
    site.addRegion(region);
    return true;
}

} // namespace jitquake::generator
