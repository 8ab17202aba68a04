#pragma once

#include <QImage>

namespace arcade::test {

/// In lightness, by more than `tolerance` of 255.
inline int pixelsThatDiffer(const QImage &one, const QImage &other, int tolerance = 60)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count +=
                std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > tolerance ? 1 : 0;
    }
    return count;
}

} // namespace arcade::test
