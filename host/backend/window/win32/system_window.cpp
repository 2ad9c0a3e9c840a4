#include "backend/window/system_window.hpp"

#include "backend/window/placement.hpp"
#include "backend/window/win32/keyboard.hpp"
#include "backend/window/win32/monitor.hpp"
#include "os/win32/api.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <imm.h>
#include <mmsystem.h>

#include <utility>

namespace graft::host {
namespace {

constexpr DWORD framedStyle = WS_OVERLAPPEDWINDOW;

/// The window is the game's own, and SFML is only attached to it. So it can be put in place before
/// it shows, and the game sees its messages.
class Win32Window final : public SystemWindow {
public:
    Win32Window(sf::RenderWindow& window, const std::string& title, WindowMode first)
        : handle(createHidden(title)) {
        // SFML takes the window's user data.
        ::SetWindowLongPtrW(handle, 0, reinterpret_cast<LONG_PTR>(this));
        // An input method would take the letters that steer, and show its list over the game.
        ::ImmAssociateContext(handle, nullptr);
        // Or a wait for the next frame, a tick or a pad would last 15.6 ms at the least.
        ::timeBeginPeriod(1);
        setMode(first);
        window.create(handle);
    }
    Win32Window(const Win32Window&) = delete;
    Win32Window& operator=(const Win32Window&) = delete;
    ~Win32Window() override {
        ::SetThreadExecutionState(ES_CONTINUOUS);
        ::timeEndPeriod(1);
        ::SetWindowLongPtrW(handle, 0, 0);
        ::DestroyWindow(handle);
    }

    bool receive() override {
        for (MSG message{}; ::PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) {
            ::TranslateMessage(&message);
            ::DispatchMessageW(&message);
        }
        keyboard.checkShiftKeys();
        return keyboard.hasEvents();
    }

    std::optional<WindowEvent> nextKey() override { return keyboard.next(); }
    std::vector<WindowEvent> newLabels() override { return keyboard.newLabels(); }

    void setMode(WindowMode wanted) override {
        if (::IsZoomed(handle) != FALSE || ::IsIconic(handle) != FALSE) {
            ::ShowWindow(handle, SW_SHOWNORMAL);
        }
        mode = wanted;
        const LONG_PTR others = ::GetWindowLongPtrW(handle, GWL_STYLE) & ~LONG_PTR{framedStyle};
        ::SetWindowLongPtrW(handle, GWL_STYLE, mode.isFullScreen ? others : others | framedStyle);
        moveTo(mode.isFullScreen ? monitor().whole() : frameAt(dpi()));
    }

    // The window has the program's icon, which comes in every size that Windows asks for.
    void setIcon(const Picture&) override {}

    void keepAwake(bool isWanted, const Folders&) override {
        if (std::exchange(isKeptAwake, isWanted) != isWanted) {
            ::SetThreadExecutionState(isWanted
                                          ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED
                                          : ES_CONTINUOUS);
        }
    }

    [[nodiscard]] unsigned largestScale() const override {
        return placement::largestScale(monitor().roomFor(framedStyle, dpi()), dpi());
    }

    [[nodiscard]] unsigned pixelScale(unsigned scale) const override {
        return std::min(placement::scaleAt(scale, dpi()),
                        placement::largestScale(monitor().roomFor(framedStyle, dpi())));
    }

    std::optional<double> refreshRate() override {
        if (HMONITOR now = monitorHandle(); std::exchange(ratedMonitor, now) != now) {
            rate = Monitor{now}.refreshRate();
        }
        return rate;
    }

private:
    /// Windows chooses its monitor: that of the shortcut or the task bar that started the game.
    static HWND createHidden(const std::string& title) {
        constexpr WORD programIcon = 1;
        constexpr WORD arrow = 32512; // IDC_ARROW, whose type depends on UNICODE
        WNDCLASSEXW kind{};
        kind.cbSize = sizeof kind;
        kind.style = CS_OWNDC;
        kind.lpfnWndProc = procedure;
        kind.cbWndExtra = sizeof(LONG_PTR);
        kind.hInstance = ::GetModuleHandleW(nullptr);
        kind.hIcon = ::LoadIconW(kind.hInstance, MAKEINTRESOURCEW(programIcon));
        kind.hCursor = ::LoadCursorW(nullptr, MAKEINTRESOURCEW(arrow));
        kind.hbrBackground = static_cast<HBRUSH>(::GetStockObject(BLACK_BRUSH));
        kind.lpszClassName = L"Graft";
        ::RegisterClassExW(&kind);
        const std::wstring name = sf::String::fromUtf8(title.begin(), title.end()).toWideString();
        HWND created = ::CreateWindowExW(
            0, kind.lpszClassName, name.c_str(), framedStyle | WS_CLIPCHILDREN | WS_CLIPSIBLINGS,
            CW_USEDEFAULT, CW_USEDEFAULT, 320, 180, nullptr, nullptr, kind.hInstance, nullptr);
        if (created == nullptr) {
            refuseWindow(meaningOfError(::GetLastError()));
        }
        return created;
    }

    static LRESULT CALLBACK procedure(HWND window, UINT kind, WPARAM first, LPARAM second) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        auto* self = reinterpret_cast<Win32Window*>(::GetWindowLongPtrW(window, 0));
        const MSG message{window, kind, first, second, static_cast<DWORD>(::GetMessageTime()), {}};
        const std::optional<LRESULT> result =
            self != nullptr ? self->answer(message) : std::nullopt;
        return result ? *result : ::DefWindowProcW(window, kind, first, second);
    }

    /// Nothing, if Windows is to do what it usually does. SFML has seen the message already.
    std::optional<LRESULT> answer(const MSG& message) {
        keyboard.handle(message);
        // NOLINTBEGIN(performance-no-int-to-ptr)
        switch (message.message) {
        case WM_CLOSE:
            return 0; // the game saves first
        case WM_SYSCOMMAND:
            return isUnwanted(message.wParam & 0xfff0U) ? std::optional<LRESULT>{0} : std::nullopt;
        case WM_GETDPISCALEDSIZE:
            return keepWholeScale(static_cast<unsigned>(message.wParam),
                                  *reinterpret_cast<SIZE*>(message.lParam));
        case WM_DPICHANGED:
            moveTo(mode.isFullScreen ? monitor().whole()
                                     : *reinterpret_cast<const RECT*>(message.lParam));
            return 0;
        case WM_DISPLAYCHANGE:
            ratedMonitor = nullptr;
            if (mode.isFullScreen && ::IsIconic(handle) == FALSE) {
                moveTo(monitor().whole());
            }
            return 0;
        default:
            return std::nullopt;
        }
        // NOLINTEND(performance-no-int-to-ptr)
    }

    /// Alt and F10 would open the window's menu, and Alt with a letter would beep.
    [[nodiscard]] bool isUnwanted(WPARAM command) const {
        return command == SC_KEYMENU ||
               (isKeptAwake && (command == SC_SCREENSAVE || command == SC_MONITORPOWER));
    }

    /// Gives the size for a new DPI, unless the player has sized the window: Windows scales that.
    LRESULT keepWholeScale(unsigned newDpi, SIZE& size) const {
        RECT contents{};
        ::GetClientRect(handle, &contents);
        if (mode.isFullScreen || contents.right % 320 != 0 ||
            contents.right * 9 != contents.bottom * 16) {
            return FALSE;
        }
        const RECT frame = frameAt(newDpi);
        size = {frame.right - frame.left, frame.bottom - frame.top};
        return TRUE;
    }

    [[nodiscard]] unsigned dpi() const { return ::GetDpiForWindow(handle); }
    [[nodiscard]] HMONITOR monitorHandle() const {
        return ::MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST);
    }
    [[nodiscard]] Monitor monitor() const { return Monitor{monitorHandle()}; }

    [[nodiscard]] RECT frameAt(unsigned density) const {
        const Rect room = monitor().roomFor(framedStyle, density);
        return framed(placement::centred(placement::scaleAt(mode.scale, density), room),
                      framedStyle, density);
    }

    void moveTo(const RECT& frame) {
        ::SetWindowPos(handle, nullptr, frame.left, frame.top, frame.right - frame.left,
                       frame.bottom - frame.top, SWP_FRAMECHANGED | SWP_NOZORDER | SWP_NOACTIVATE);
    }

    HWND handle;
    Win32Keyboard keyboard;
    WindowMode mode;
    HMONITOR ratedMonitor = nullptr;
    std::optional<double> rate;
    bool isKeptAwake = false;
};

} // namespace

void requireDisplay() {
    PIXELFORMATDESCRIPTOR wanted{};
    wanted.nSize = sizeof wanted;
    wanted.nVersion = 1;
    wanted.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    wanted.cColorBits = 32;
    HDC screen = ::GetDC(nullptr);
    const bool hasOpenGl = ::ChoosePixelFormat(screen, &wanted) != 0;
    ::ReleaseDC(nullptr, screen);
    if (!hasOpenGl) {
        refuseWindow("this desktop has no OpenGL, which comes with the graphics card's driver");
    }
}

std::unique_ptr<SystemWindow> openSystemWindow(sf::RenderWindow& window, const std::string& title,
                                               WindowMode mode) {
    return std::make_unique<Win32Window>(window, title, mode);
}

} // namespace graft::host
