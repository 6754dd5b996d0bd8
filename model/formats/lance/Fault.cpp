#include "model/formats/lance/Fault.h"

#include "model/Tr.h"

namespace bindery::lance {

void throwDamage(const QString& cause)
{
    throw Fault({0, {}, cause, Error::Kind::Damaged});
}

void throwMisfit()
{
    throwDamage(Tr::tr("It is garbled: a count or an offset in it does not fit its bytes"));
}

void throwUnknown()
{
    throw Fault({ENOTSUP, {}, Tr::tr("Bindery does not know its encoding")});
}

Result<> attempt(std::string_view path, const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (Fault& fault) {
        if (fault.error.path.empty() || (fault.error.isAbsent() && path.starts_with(fault.error.path)))
            fault.error.path = path;
        return std::unexpected(std::move(fault.error));
    }
}

bool isLoss(const Error& error)
{
    return error.isAbsent() || error.kind == Error::Kind::Damaged;
}

bool isBeyondUs(const Error& error)
{
    return error.number == ENOTSUP || error.number == EFBIG;
}

} // namespace bindery::lance
