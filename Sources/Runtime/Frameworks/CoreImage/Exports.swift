@_exported import ImageIO
