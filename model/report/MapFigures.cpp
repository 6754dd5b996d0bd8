#include "model/report/MapFigures.h"

#include "model/Tr.h"
#include "model/io/Text.h"
#include "model/map/Colouring.h"
#include "model/map/DiffCloud.h"
#include "model/records/Lookup.h"
#include "model/records/Stream.h"
#include "model/vectors/Clusters.h"

#include <QRectF>
#include <QXmlStreamWriter>

#include <ranges>

namespace bindery {
namespace {

constexpr std::size_t mostFigures = 6;

class SvgMap
{
public:
    explicit SvgMap(const VectorMap& map)
        : m_map(map)
        , m_bounds(Bounds::of(map.vectorSpots.size() > 1 ? map.vectorSpots : map.spots))
        , m_scale(std::min((width - (4 * margin)) / std::max(m_bounds.width(), 1.0F),
                           (height - (2 * margin)) / std::max(m_bounds.height(), 1.0F)))
        , m_writer(&m_markup)
    {
        m_writer.writeStartElement("svg");
        m_writer.writeAttribute("viewBox", QStringLiteral("0 0 %1 %2").arg(width).arg(height));
        m_writer.writeAttribute("role", "img");
        m_writer.writeAttribute("aria-label", Tr::tr("Map"));
    }

    void addMoves()
    {
        QString path;
        for (std::size_t at = 0; const auto& dot : *m_map.dots) {
            if (dot.earlierVector)
                path += 'M' + textOf(pointOf(m_map.vectorSpots[*dot.earlierVector])) + 'L'
                        + textOf(pointOf(m_map.spots[at]));
            ++at;
        }
        addPath(path, std::nullopt, 0.8);
    }

    /// Of a crowd in the background it draws a sample, to keep the file small.
    void addDots(const Colouring& colouring)
    {
        constexpr std::size_t mostDots = 20'000;
        const auto count = m_map.spots.size();
        const auto size = std::clamp(220 / std::sqrt(static_cast<double>(std::min(count, mostDots))), 2.0, 9.0);
        std::vector<QString> paths(colouring.legend.size());
        for (std::size_t dot = 0; dot < count; ++dot) {
            const auto entry = colouring.entryOfDot[dot];
            const auto& look = colouring.legend[entry];
            if (dot % (1 + ((look.standsOut ? look.dots : count) / mostDots)) == 0)
                paths[entry] += markerAt(pointOf(m_map.spots[dot]), look.marker);
        }
        for (const bool standsOut : {false, true}) {
            for (std::size_t entry = 0; entry < paths.size(); ++entry) {
                if (const auto& look = colouring.legend[entry]; look.standsOut == standsOut)
                    addPath(paths[entry], look.colour, look.marker == Marker::Disc ? size : 1.8);
            }
        }
    }

    void addLegend(const Colouring& colouring)
    {
        for (QPointF place(12, 16); const auto& entry : colouring.legend) {
            addPath(markerAt(place, entry.marker), entry.colour, entry.marker == Marker::Disc ? 7 : 1.8);
            addText(place + QPointF(12, 4), Tr::tr("%1 (%2)").arg(entry.label).arg(entry.dots), "start");
            place.ry() += 19;
        }
    }

    /// Those of the larger topics, where two would overlap.
    void addLabels()
    {
        std::vector<QRectF> taken;
        for (const auto& topic : m_map.topics) {
            QRectF room(0, 0, 7.5 * static_cast<double>(topic.label.size()), 18);
            // It would hide a small cluster, so it stands below that.
            const auto reach = topic.reach * m_scale;
            room.moveCenter(pointOf(topic.centre) + QPointF(0, reach < 50 ? reach + 14 : 0));
            if (topic.label.isEmpty()
                || std::ranges::any_of(taken, [&](const QRectF& it) { return it.intersects(room); }))
                continue;
            taken.push_back(room);
            addText(room.center() + QPointF(0, 4), topic.label, "middle");
        }
    }

    QString finish()
    {
        m_writer.writeEndElement();
        return m_markup;
    }

private:
    static constexpr double width = 1000;
    static constexpr double height = 640;
    static constexpr double margin = 40;

    QPointF pointOf(Spot spot) const
    {
        const auto centre = m_bounds.centre();
        return {(width / 2) + ((spot.x - centre.x) * m_scale), (height / 2) + ((spot.y - centre.y) * m_scale)};
    }
    static QString textOf(QPointF point)
    {
        return QString::number(point.x(), 'f', 1) + ' ' + QString::number(point.y(), 'f', 1);
    }
    static QString markerAt(QPointF point, Marker marker)
    {
        // In the order of Marker. A disc is the round end of a line without length.
        constexpr std::array strokes{"h0", "m-3-3h6v6h-6z", "m0-4l4 7h-8z", "m-3-3l6 6m0-6l-6 6", "m-4 0h8m-4-4v8"};
        return 'M' + textOf(point) + strokes.at(static_cast<std::size_t>(marker));
    }
    void addPath(const QString& path, std::optional<std::uint32_t> colour, double stroke)
    {
        m_writer.writeEmptyElement("path");
        m_writer.writeAttribute("d", path);
        m_writer.writeAttribute("stroke", QStringLiteral("#%1").arg(colour.value_or(0x999999), 6, 16, QChar('0')));
        m_writer.writeAttribute("stroke-width", QString::number(stroke));
        m_writer.writeAttribute("opacity", colour ? "0.85" : "0.5");
    }
    void addText(QPointF place, const QString& text, const char* anchor)
    {
        m_writer.writeStartElement("text");
        m_writer.writeAttribute("x", QString::number(place.x(), 'f', 1));
        m_writer.writeAttribute("y", QString::number(place.y(), 'f', 1));
        m_writer.writeAttribute("text-anchor", anchor);
        m_writer.writeCharacters(text);
        m_writer.writeEndElement();
    }

    const VectorMap& m_map;
    Bounds m_bounds;
    double m_scale;
    QString m_markup;
    QXmlStreamWriter m_writer;
};

void addFigure(std::vector<Report::Figure>& figures, Result<Cloud> cloud, const Store& store, const QString& title,
               Omissions omissions, Progress& progress)
{
    const auto map = cloud ? drawMap(std::move(*cloud), store, progress) : std::unexpected(cloud.error());
    if (!map)
        figures.push_back({title, {Tr::tr("The map could not be drawn.")}});
    else if (!(*map)->spots.empty())
        figures.push_back(figureOf(**map, title, omissions));
}

} // namespace

Report::Figure figureOf(const VectorMap& map, const QString& title, Omissions omissions)
{
    if (map.spots.empty())
        return {title, map.notes};
    SvgMap svg(map);
    if (map.mostKept > 0 || std::ranges::any_of(*map.dots, [](const Dot& dot) { return dot.fate != Fate::Same; })) {
        const auto colouring = Colouring::byFate(map);
        svg.addMoves();
        svg.addDots(colouring);
        svg.addLegend(colouring);
    } else {
        svg.addDots(Colouring::byTopic(map));
    }
    // A word of a text may be part of a path.
    if (!omissions.text && !omissions.paths)
        svg.addLabels();
    return {title, map.notes, svg.finish()};
}

QString mapTitle(const std::string& collection, Omissions omissions)
{
    return collection.empty() || omissions.text ? Tr::tr("Map")
                                                : Tr::tr("Map of %1").arg(escapedForDisplay(collection));
}

std::vector<Report::Figure> mapFigures(const Inspection& inspection, Omissions omissions, Progress& progress)
{
    auto collections = inspection.isPartial() ? std::vector<const ExtraDocument*>() : collectionsOf(inspection);
    std::ranges::stable_sort(collections, std::greater(),
                             [&](const ExtraDocument* collection) { return itemsOf(inspection, *collection).size(); });
    std::vector<Report::Figure> figures;
    for (const auto* collection : collections | std::views::take(mostFigures)) {
        const auto name = nameInStream(*collection);
        addFigure(figures, readCloud(recordsOnDisk(inspection.store), name, progress), inspection.store,
                  mapTitle(name.value_or(""), omissions), omissions, progress);
    }
    return figures;
}

std::vector<Report::Figure> mapFigures(const Diff& diff, Omissions omissions, Progress& progress)
{
    std::vector<Report::Figure> figures;
    const auto names = holdsRecords(*diff.before) ? changedCollections(diff) : std::vector<std::string>();
    for (const auto& name : names | std::views::take(mostFigures))
        addFigure(figures, readCloud(diff, name, progress), diff.after->store, mapTitle(name, omissions), omissions,
                  progress);
    return figures;
}

} // namespace bindery
