-- Shows one black frame, and exits.
---@return fun(): integer
function love.run()
    love.graphics.clear()
    love.graphics.present()
    return function() return 0 end
end
