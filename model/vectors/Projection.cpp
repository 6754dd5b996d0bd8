#include "model/vectors/Projection.h"

#include "model/vectors/Scramble.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

namespace bindery {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;

Eigen::VectorXd asColumn(std::span<const float> vector)
{
    return Eigen::Map<const Eigen::VectorXf>(vector.data(), std::ssize(vector)).cast<double>();
}

/// The two directions of greatest spread, as columns. Subspace iteration needs no matrix of all pairs of dimensions.
MatrixXd directionsOf(const MatrixXd& centred)
{
    constexpr int rounds = 8;
    const auto width = std::min<Index>(centred.rows(), 8);
    MatrixXd basis = MatrixXd::NullaryExpr(centred.rows(), width, [width](Index row, Index column) {
        return double{scrambledShare(static_cast<std::uint64_t>((row * width) + column))};
    });
    for (int round = 0; round < rounds; ++round) {
        const MatrixXd along = centred.transpose() * basis;
        basis = MatrixXd(centred * along).householderQr().householderQ() * MatrixXd::Identity(centred.rows(), width);
    }
    const MatrixXd along = centred.transpose() * basis;
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(along.transpose() * along);
    MatrixXd directions = MatrixXd::Zero(centred.rows(), 2);
    for (Index column = 0; column < std::min<Index>(width, 2); ++column) {
        directions.col(column) = basis * solver.eigenvectors().col(width - 1 - column);
        // The sign is arbitrary. A fixed rule keeps a small change of the store from mirroring its map.
        Index largest = 0;
        directions.col(column).cwiseAbs().maxCoeff(&largest);
        directions.col(column) *= directions(largest, column) < 0 ? -1 : 1;
    }
    return directions;
}

} // namespace

std::vector<Spot> principalSpots(const VectorSet& vectors)
{
    constexpr std::size_t mostSampled = 3000;
    constexpr double side = 10;
    const auto count = vectors.size();
    if (count < 2)
        return std::vector<Spot>(count);
    const auto sampled = std::min(count, mostSampled);
    MatrixXd sample(static_cast<Index>(vectors.dimension()), static_cast<Index>(sampled));
    for (std::size_t at = 0; at < sampled; ++at)
        sample.col(static_cast<Index>(at)) = asColumn(vectors[at * count / sampled]);
    const Eigen::VectorXd mean = sample.rowwise().mean();
    sample.colwise() -= mean;
    const auto directions = directionsOf(sample / std::max(sample.cwiseAbs().maxCoeff(), 1e-300));

    Eigen::Matrix2Xd projected(2, static_cast<Index>(count));
    for (std::size_t at = 0; at < count; ++at)
        projected.col(static_cast<Index>(at)) = directions.transpose() * (asColumn(vectors[at]) - mean);
    projected *= side / 2 / std::max(projected.cwiseAbs().maxCoeff(), 1e-300);
    std::vector<Spot> spots;
    spots.reserve(count);
    for (const auto& column : projected.colwise())
        spots.push_back({static_cast<float>(column.x()), static_cast<float>(column.y())});
    return spots;
}

} // namespace bindery
