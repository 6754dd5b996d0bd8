#include "model/map/Cloud.h"

#include "model/Tr.h"
#include "model/io/Text.h"

#include <cmath>

namespace bindery {
namespace {

class CloudSink final : public RecordSink
{
public:
    explicit CloudSink(std::optional<std::string> wanted)
        : m_wanted(std::move(wanted))
    {
    }

    bool collection(const Collection& collection) override
    {
        m_isEuclidean = collection.metric == Metric::L2;
        return m_wanted.value_or(collection.name) == collection.name;
    }
    Result<> record(const Record& record) override
    {
        for (std::uint32_t place = 0; place < record.chunks.size(); ++place)
            add(record, place);
        return {};
    }
    void gap(Gap gap) override
    {
        m_hasGap = m_hasGap || !m_wanted || gap.prefix.empty() || gap.prefix.starts_with(recordKeyOf(*m_wanted, {}));
    }
    bool restart() override
    {
        *this = CloudSink(m_wanted);
        return true;
    }

    Cloud take()
    {
        std::size_t drawable = 0;
        for (const auto& [dimension, cloud] : m_clouds)
            drawable += cloud.dots.size();
        const auto largest =
            std::ranges::max_element(m_clouds, std::less(), [](const auto& each) { return each.second.dots.size(); });
        auto cloud = largest != m_clouds.end() ? std::move(largest->second) : Cloud();
        if (cloud.dots.empty())
            cloud.notes << Tr::tr("There is no vector to draw.");
        else if (cloud.vectors.size() == 1 && cloud.dots.size() > 1)
            cloud.notes << Tr::tr("All vectors are equal, so the map cannot tell the records apart.");
        QStringList parts;
        if (m_without > 0)
            parts << Tr::tr("%Ln without a vector", nullptr, plural(m_without));
        if (m_zeros > 0)
            parts << Tr::tr("%Ln with a vector of zeros", nullptr, plural(m_zeros));
        if (m_notFinite > 0)
            parts << Tr::tr("%Ln with a vector that is not finite", nullptr, plural(m_notFinite));
        if (const auto others = drawable - cloud.dots.size(); others > 0)
            parts << Tr::tr("%Ln with other than %1 dimensions", nullptr, plural(others)).arg(cloud.dimension);
        if (!parts.isEmpty())
            cloud.notes << Tr::tr("Not on the map: %1.").arg(parts.join(Tr::tr(", ")));
        if (m_hasGap)
            cloud.notes << Tr::tr("Part of the store cannot be read, and is not on the map.");
        return cloud;
    }

private:
    void add(const Record& record, std::uint32_t place)
    {
        constexpr std::size_t mostCharacters = 300;
        const auto& chunk = record.chunks[place];
        auto vector = chunk.vector.decode();
        const auto length = lengthOf(vector);
        if (vector.empty() || length == 0 || !std::isfinite(length)) {
            m_without += vector.empty() ? 1U : 0U;
            m_zeros += !vector.empty() && length == 0 ? 1U : 0U;
            m_notFinite += std::isfinite(length) ? 0U : 1U;
            return;
        }
        // The squares of a longer one would overflow.
        constexpr double longest = 1e15;
        if (const auto scale = m_isEuclidean ? std::min(1.0, longest / length) : 1 / length; scale != 1)
            std::ranges::transform(vector, vector.begin(),
                                   [=](float value) { return static_cast<float>(value * scale); });
        auto& cloud = m_clouds[vector.size()];
        cloud.dimension = vector.size();
        const auto text = trimmedStart(chunk.hasText ? chunk.text : record.title);
        cloud.dots.push_back(
            {record.key, record.id, std::string(text.substr(0, offsetOfCharacter(text, mostCharacters))),
             record.isSplit ? std::optional(place) : std::nullopt, cloud.vectors.add(std::move(vector))});
    }

    std::optional<std::string> m_wanted;
    bool m_isEuclidean = false;
    bool m_hasGap = false;
    /// By dimension.
    std::map<std::size_t, Cloud> m_clouds;
    std::size_t m_without = 0;
    std::size_t m_zeros = 0;
    std::size_t m_notFinite = 0;
};

} // namespace

QString idOf(Fate fate)
{
    return QStringList{"same", "removed", "added", "edited", "moved"}.at(static_cast<qsizetype>(fate));
}

QString labelOf(Fate fate)
{
    return QStringList{Tr::tr("Unchanged"), Tr::tr("Removed"), Tr::tr("Added"), Tr::tr("Edited"), Tr::tr("New vector")}
        .at(static_cast<qsizetype>(fate));
}

Result<Cloud> readCloud(const RecordSource& source, const std::optional<std::string>& collection, Progress& progress)
{
    CloudSink sink(collection);
    BINDERY_TRY(source(sink, progress));
    return sink.take();
}

} // namespace bindery
