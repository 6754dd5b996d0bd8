#include "gui/common/Images.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <algorithm>

namespace bindery::gui {
namespace {

constexpr int widest = 1600;

/// Qt Svg takes any other reference for the name of a file.
bool refersToNothingOutside(const QXmlStreamAttribute& attribute)
{
    static const QStringList harmless{"data:image/png;base64,", "data:image/jpeg;base64,", "data:image/gif;base64,"};
    return !attribute.qualifiedName().endsWith(u"href")
           || std::ranges::any_of(harmless, [&](const QString& start) { return attribute.value().startsWith(start); });
}

/// A copy without style sheets from files, entities and linked images. Empty if it is no SVG.
QByteArray selfContained(const QByteArray& svg, const QColor& ink)
{
    constexpr int deepest = 64;
    constexpr int mostUses = 2000;
    QByteArray copy;
    QXmlStreamReader reader(svg);
    QXmlStreamWriter writer(&copy);
    reader.setNamespaceProcessing(false);
    int depth = 0;
    int uses = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isEndElement()) {
            writer.writeEndElement();
            --depth;
        } else if (reader.isCharacters() && depth > 0) {
            writer.writeCharacters(reader.text().toString());
        } else if (reader.isStartElement()) {
            ++depth;
            uses += reader.name() == u"use" ? 1 : 0;
            if ((depth == 1 && reader.name() != u"svg") || depth > deepest || uses > mostUses)
                return {};
            writer.writeStartElement(reader.name().toString());
            for (const auto& attribute : reader.attributes()) {
                const bool isWithin =
                    attribute.value().startsWith('#') && !reader.name().endsWith(u"image", Qt::CaseInsensitive);
                if (isWithin || refersToNothingOutside(attribute))
                    writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
            }
            if (depth == 1 && !reader.attributes().hasAttribute("color"))
                writer.writeAttribute("color", ink.name());
        }
    }
    return reader.hasError() ? QByteArray() : copy;
}

QImage renderSvg(const QByteArray& svg, const QColor& ink)
{
    const auto copy = selfContained(svg, ink);
    QSvgRenderer renderer;
    if (copy.isEmpty() || !renderer.load(copy) || renderer.defaultSize().isEmpty())
        return {};
    // Twice its size, so that it is sharp on any screen.
    const auto size = renderer.defaultSize();
    const double ratio = std::min(2.0, static_cast<double>(widest) / std::max(size.width(), size.height()));
    QImage image((size * ratio).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    image.setDevicePixelRatio(ratio);
    return image;
}

} // namespace

QImage decodeImage(const std::string& bytes, const QColor& ink)
{
    auto data = QByteArray::fromStdString(bytes);
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    // Qt's own plugin for SVG would load the files that one names.
    if (reader.format().isEmpty() || reader.format().startsWith("svg"))
        return renderSvg(data, ink);
    reader.setAutoTransform(true);
    const auto image = reader.read();
    return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
}

} // namespace bindery::gui
