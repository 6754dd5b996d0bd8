#include "model/io/Error.h"

#include "model/Tr.h"
#include "model/io/Text.h"

namespace bindery {

Error Error::system(int number, std::string_view path)
{
    return {number, std::string(path), qt_error_string(number)};
}

QString Error::text() const
{
    return path.empty() ? cause : Tr::tr("%1: %2").arg(escapedForDisplay(path), cause);
}

std::unexpected<Error> cancelledReading()
{
    return failure({}, Tr::tr("Reading was cancelled"), Error::Kind::Cancelled);
}

} // namespace bindery
