-- `startup`: a window of the same size as Graft's, and no part of LÖVE that it does not need.
---@param settings table
function love.conf(settings)
    settings.window = {width = 1280, height = 720, vsync = 0}
    settings.modules = {event = true, graphics = true, timer = true, window = true, font = true}
end
