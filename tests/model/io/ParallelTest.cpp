#include "model/io/Parallel.h"
#include "tests/support/Suite.h"

#include <numeric>
#include <random>

namespace bindery::test {

class ParallelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sortingMergesEveryPart()
    {
        // An odd size beyond two full parts leaves a third of one element.
        for (const std::size_t size : {0UZ, 1UZ, 1024UZ, 1025UZ, 2048UZ, 5001UZ}) {
            std::vector<int> sorted(size);
            std::iota(sorted.begin(), sorted.end(), 0);
            auto numbers = sorted;
            std::ranges::shuffle(numbers, std::mt19937(1));
            sortInParallel(numbers, std::less());
            QVERIFY2(numbers == sorted, qPrintable(QString::number(size)));
        }
    }
};

const Suite<ParallelTest> parallelSuite;

} // namespace bindery::test

#include "ParallelTest.moc"
