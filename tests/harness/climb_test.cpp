// Climbing and the growth that it states, on costs that are given by a formula.
#include "generator/il/text/parser.h"
#include "harness/pump/climb.h"
#include "tests/support/programs.h"

#include <gmock/gmock.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

class Climbing : public testing::Test {
  protected:
    /// `seconds` is the cost at each n.
    std::optional<Growth> climb(std::size_t start, const std::function<double(double)>& seconds) {
        const auto runner = [&](const il::Bytes& /*image*/, Duration cap) {
            jit::SampledCompilation compilation;
            compilation.ilBytes = 50 + 10 * n;
            const double cost = std::min(seconds(static_cast<double>(n)), 1e6);
            compilation.cpu = std::min(cap, Duration(static_cast<Duration::rep>(cost * 1e9)));
            spent += compilation.cpu;
            return compilation.cpu < cap
                       ? jit::Observation{.finished = {compilation}}
                       : jit::Observation{.ending = jit::Ending::Timeout, .culprit = compilation};
        };
        Ladder ladder(il::parseModule(test::program(""), "test.il"),
                      {.apply = [&](il::Module&, std::size_t size) { n = size; }}, target, runner);
        ladder.measure(start, 100ms);
        summit = climbToCost(ladder, 3s, [](const Rung&, bool) { return true; });
        return summit ? ladder.growthTo(*summit) : std::nullopt;
    }

    Target target{.runtime = jit::findRuntime("10.0.12")};
    std::size_t n = 0;
    Duration spent{};
    std::optional<Rung> summit;
};

TEST_F(Climbing, FindsTheDegreeOfAPolynomialAndOvershootsLittle) {
    const auto growth =
        climb(10, [](double size) { return 1e-4 * size + 1e-8 * std::pow(size, 3); });
    ASSERT_TRUE(growth);
    EXPECT_EQ(growth->kind, Growth::Kind::Polynomial);
    EXPECT_NEAR(growth->rate, 3, 0.15);
    EXPECT_GE(summit->cpu(), 3s);
    EXPECT_LT(spent, 6s);
    EXPECT_EQ(Growth::fromJson(growth->toJson()).toJson(), growth->toJson());
}

TEST_F(Climbing, GrowsAnExponentialIntoAHangWithoutWaitingForIt) {
    for (const double factor : {1.2, 2.0, 6.0}) {
        spent = {};
        const auto cost = [&](double size) { return 1e-3 + 1e-6 * std::pow(factor, size); };
        const auto growth = climb(150, cost);
        ASSERT_TRUE(growth) << factor;
        EXPECT_EQ(growth->kind, Growth::Kind::Exponential) << factor;
        EXPECT_NEAR(growth->rate, factor, factor / 10);
        EXPECT_GT(cost(static_cast<double>(summit->n)), 15);
        EXPECT_LT(cost(static_cast<double>(summit->n)), 40 * factor);
        EXPECT_LT(spent, 4s);
    }
}

TEST_F(Climbing, TellsAnExponentialThatPassesTheGoalAtItsThirdStep) {
    for (const double factor : {6.0, 12.0, 30.0}) {
        const auto cost = [&](double size) { return 0.09 * std::pow(factor, size - 1); };
        const auto growth = climb(1, cost);
        ASSERT_TRUE(growth) << factor;
        EXPECT_EQ(growth->kind, Growth::Kind::Exponential) << factor;
        EXPECT_GT(cost(static_cast<double>(summit->n)), 15) << factor;
    }
}

TEST_F(Climbing, TellsAPolynomialThatStartsAsSteeply) {
    const auto growth = climb(1, [](double size) { return 0.09 * std::pow(size, 3.5); });
    ASSERT_TRUE(growth);
    EXPECT_EQ(growth->kind, Growth::Kind::Polynomial);
    EXPECT_NEAR(growth->rate, 3.5, 0.5);
}

TEST(Growth, IsAPolynomialIfTheHangThatItForetoldDidNotCome) {
    const Growth fitted{.kind = Growth::Kind::Exponential,
                        .rate = std::exp(0.25),
                        .points = {{.n = 20}, {.n = 28}, {.n = 40, .hasFinished = false}}};
    EXPECT_EQ(fitted.withoutHang().summary(), "time is polynomial, of degree 7.0");
}

TEST_F(Climbing, CallsACliffEndless) {
    const auto growth = climb(40, [](double size) { return size < 3 ? 1e-3 : 1e6; });
    ASSERT_TRUE(growth);
    EXPECT_EQ(growth->kind, Growth::Kind::Endless);
    EXPECT_EQ(summit->n, 3U);
}

TEST_F(Climbing, TakesPlainSizeForNoFault) {
    EXPECT_FALSE(climb(10, [](double size) { return 1e-3 * size; }));
    EXPECT_LT(spent, 500ms);
}

TEST_F(Climbing, GivesUpWhereTheJitStopsOptimizing) {
    EXPECT_FALSE(climb(10, [](double size) { return size < 700 ? 1e-6 * size * size : 0.01; }));
    EXPECT_LT(spent, 2s);
}

} // namespace
} // namespace jitquake::harness
