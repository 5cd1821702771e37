/*
 * A worker for hsr, on a little-endian machine: a z-buffer in homogeneous coordinates, which needs no clipper.
 *
 *   cc -std=c11 -O2 -o worker worker.c -lm      (add -DREAL=float for floats)
 */
#define _POSIX_C_SOURCE 199309L
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tgmath.h>
#include <time.h>

#ifndef REAL
#define REAL double
#endif

typedef struct { REAL x, y, w, z; } Point; /* x / w and y / w are whole at pixel centres, with row 0 on top. */
static struct { int32_t threads, vertices, triangles; } scene;
static struct { int32_t width, height, cull, range, wants_depths; } view;
static double *positions, matrix[16];
static int32_t *corners, *ids;
static REAL *depths;

static void get(void *to, size_t bytes) { if (fread(to, 1, bytes, stdin) != bytes) exit(0); }
static void put(const char *tag, const void *from, size_t bytes) { fputs(tag, stdout), fwrite(from, 1, bytes, stdout); }
static void *resize(void *old, size_t bytes) { void *fresh = realloc(old, bytes + 1); if (!fresh) abort(); return fresh; }
static double now(void) { struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return t.tv_sec + t.tv_nsec / 1e9; }

static Point project(const double *p) {
    REAL c[4];
    for (int k = 0; k < 4; k++) c[k] = matrix[4 * k] * p[0] + matrix[4 * k + 1] * p[1] + matrix[4 * k + 2] * p[2] + matrix[4 * k + 3];
    return (Point){((c[3] + c[0]) * view.width - c[3]) / 2, ((c[3] - c[1]) * view.height - c[3]) / 2, c[3], c[2]};
}

static void draw(int32_t id) {
    Point p[3], edge[3]; /* Each edge is the line through the two other corners. */
    REAL left = view.width, right = -1, top = view.height, bottom = -1;
    for (int k = 0; k < 3; k++) p[k] = project(positions + 3L * corners[3L * id + k]);
    for (int k = 0; k < 3; k++) {
        Point a = p[(k + 1) % 3], b = p[(k + 2) % 3];
        edge[k] = (Point){a.y * b.w - a.w * b.y, a.w * b.x - a.x * b.w, a.x * b.y - a.y * b.x, 0};
        left = fmin(left, a.w > 0 ? a.x / a.w : 0), right = fmax(right, a.w > 0 ? a.x / a.w : view.width);
        top = fmin(top, a.w > 0 ? a.y / a.w : 0), bottom = fmax(bottom, a.w > 0 ? a.y / a.w : view.height);
    }
    REAL area = edge[0].x * p[0].x + edge[0].y * p[0].y + edge[0].w * p[0].w, sign = area < 0 ? -1 : 1;
    if (area == 0 || (view.cull && area > 0)) return;
    for (int row = fmax(0, top); row <= fmin(view.height - 1, bottom + 1); row++) {
        for (int column = fmax(0, left); column <= fmin(view.width - 1, right + 1); column++) {
            REAL z = 0, w = 0;
            int inside = 1;
            for (int k = 0; k < 3; k++) {
                REAL weight = sign * (edge[k].x * column + edge[k].y * row + edge[k].w);
                inside &= weight != 0 ? weight > 0 : sign * (edge[k].x != 0 ? edge[k].x : edge[k].y) > 0; /* Top-left rule. */
                z += weight * p[k].z, w += weight * p[k].w;
            }
            size_t pixel = (size_t) row * view.width + column;
            if (inside && -w <= z && z <= w && z / w < depths[pixel]) depths[pixel] = z / w, ids[pixel] = id;
        }
    }
}

int main(void) {
    put("HSRW", (int32_t[]){1, 2}, 8); /* Version 1; it culls. */
    for (char tag[4]; fflush(stdout), get(tag, 4), 1;) {
        double seconds = 0; /* This one prepares nothing. */
        if (memcmp(tag, "LOAD", 4) == 0) {
            get(&scene, sizeof scene);
            get(positions = resize(positions, 24L * scene.vertices), 24L * scene.vertices);
            get(corners = resize(corners, 12L * scene.triangles), 12L * scene.triangles);
        } else {
            get(&view, sizeof view), get(matrix, sizeof matrix);
            double start = now();
            size_t pixels = (size_t) view.width * view.height;
            ids = resize(ids, 4 * pixels), depths = resize(depths, sizeof(REAL) * pixels);
            for (size_t pixel = 0; pixel < pixels; pixel++) ids[pixel] = -1, depths[pixel] = INFINITY;
            for (int32_t id = 0; id < scene.triangles; id++) draw(id);
            seconds = now() - start;
            put("IDS4", ids, 4 * pixels);
            if (view.wants_depths) put(sizeof(REAL) == 4 ? "DEP4" : "DEP8", depths, sizeof(REAL) * pixels);
        }
        put("DONE", (int32_t[]){1}, 4), put("", &seconds, 8);
    }
}
