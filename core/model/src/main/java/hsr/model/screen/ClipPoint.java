package hsr.model.screen;

/** A point's clip coordinates. Each error has 4u of its value to spare. */
public record ClipPoint(double x, double y, double z, double w, double xyError, double zError, double wError) {}
