#include "app/sound/synth.h"
#include "tests/support/suite.h"

namespace arcade::test {

class SynthTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void everyCueIsShortEvenlyLoudAndFreeOfClicks()
    {
        for (int cue = 0; cue < cueCount; ++cue) {
            const std::vector<std::int16_t> samples = synthesise(static_cast<Cue>(cue));
            const auto [lowest, highest] = std::ranges::minmax(samples);
            double energy = 0;
            int largestStep = 0;
            for (std::size_t index = 1; index < samples.size(); ++index) {
                energy += std::pow(samples[index] / 32768.0, 2);
                largestStep = std::max(largestStep, std::abs(samples[index] - samples[index - 1]));
            }
            // The ear sums up about a fifth of a second.
            const double decibels =
                10
                * std::log10(
                    energy
                    / std::max<double>(sampleRate / 5.0, static_cast<double>(samples.size()) / 2));
            QVERIFY(samples.size() < 1.2 * sampleRate);
            QVERIFY(decibels > -34 && decibels < -20);
            QVERIFY(highest < 12000 && lowest > -12000);
            QVERIFY(samples.front() == 0 && samples.back() == 0 && largestStep < highest / 3);
        }
    }
};

ARCADE_SUITE(SynthTest)

} // namespace arcade::test

#include "synth_test.moc"
