/*
 * Embree 3 or 4 as a worker for hsr, on a little-endian machine. It casts tiles of rays in the quickest way that each has.
 *
 *   cc -O3 -fopenmp -o hsr-embree-worker embree.c -lembree3 -lm
 */
#include <math.h>
#include <omp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef EMBREE4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

static struct { int32_t threads, vertices, triangles; } load;
static struct { int32_t width, height, cull, range, wants_depths; } view;
static RTCDevice device;
static RTCScene scene;
static int32_t *ids;

static void get(void *to, size_t bytes) { if (fread(to, 1, bytes, stdin) != bytes) exit(0); }
static void put(const char *tag, const void *from, size_t bytes) { fputs(tag, stdout), fwrite(from, 1, bytes, stdout); }
static void *resize(void *old, size_t bytes) { void *fresh = realloc(old, bytes + 1); if (!fresh) abort(); return fresh; }

/* Reads the scene into Embree's buffers, and gives the seconds that its hierarchy takes. */
static double prepare(void) {
    char threads[32];
    get(&load, sizeof load), snprintf(threads, sizeof threads, "threads=%d", load.threads);
    if (scene) rtcReleaseScene(scene); else device = rtcNewDevice(threads);
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    float *floats = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, load.vertices);
    double *doubles = resize(NULL, 24L * load.vertices);
    get(doubles, 24L * load.vertices);
    for (long k = 0; k < 3L * load.vertices; k++) floats[k] = doubles[k];
    free(doubles);
    get(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, load.triangles), 12L * load.triangles);
    double start = omp_get_wtime();
    scene = rtcNewScene(device);
    rtcCommitGeometry(mesh), rtcAttachGeometry(scene, mesh), rtcReleaseGeometry(mesh), rtcCommitScene(scene);
    return omp_get_wtime() - start;
}

#ifdef EMBREE4
enum { SIDE = 4 }; /* A packet. */
static void intersect(struct RTCRayHit *rays) {
    _Alignas(64) int valid[16];
    struct RTCRayHit16 p;
    for (int k = 0; k < 16; k++) {
        const struct RTCRay *r = &rays[k].ray;
        p.ray.org_x[k] = r->org_x, p.ray.org_y[k] = r->org_y, p.ray.org_z[k] = r->org_z, p.ray.tfar[k] = r->tfar;
        p.ray.dir_x[k] = r->dir_x, p.ray.dir_y[k] = r->dir_y, p.ray.dir_z[k] = r->dir_z;
        p.ray.tnear[k] = p.ray.time[k] = p.ray.flags[k] = 0, valid[k] = p.ray.mask[k] = p.hit.geomID[k] = p.hit.primID[k] = -1;
    }
    rtcIntersect16(valid, scene, &p, &(struct RTCIntersectArguments){.flags = RTC_RAY_QUERY_FLAG_COHERENT, .feature_mask = RTC_FEATURE_FLAG_ALL});
    for (int k = 0; k < 16; k++) rays[k].hit.primID = p.hit.primID[k];
}
#else
enum { SIDE = 8 }; /* A stream. */
static void intersect(struct RTCRayHit *rays) {
    struct RTCIntersectContext context = {.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT, .instID = {-1}};
    rtcIntersect1M(scene, &context, rays, SIDE * SIDE, sizeof *rays);
}
#endif

/* Each ray runs from the near plane to the far one, whose points come from the inverse matrix. */
static void cast(double inverse[4][4], int left, int top) {
    struct RTCRayHit rays[SIDE * SIDE];
    double across = 2.0 / view.width, down = 2.0 / view.height, inverse_w = 0, scale = 0, far = 0;
    for (int k = 0; k < SIDE * SIDE; k++) {
        double x = (left + k % SIDE + 0.5) * across - 1, y = 1 - (top + k / SIDE + 0.5) * down, near[4];
        for (int r = 0; r < 4; r++) near[r] = inverse[r][0] * x + inverse[r][1] * y + (inverse[r][3] - inverse[r][2]);
        if (k == 0 || fabs(near[3] - inverse_w) > 1e-9 * inverse_w) { /* A camera's near plane has one w. */
            inverse_w = near[3], scale = 1 / inverse_w, far = 2 / fmax(inverse_w + 2 * inverse[3][2], 1e-30);
        }
        double ox = near[0] * scale, oy = near[1] * scale, oz = near[2] * scale, w = inverse[3][2];
        rays[k].ray = (struct RTCRay){ox, oy, oz, 0, inverse[0][2] - w * ox, inverse[1][2] - w * oy, inverse[2][2] - w * oz, 0, far, -1, 0, 0};
        rays[k].hit.geomID = rays[k].hit.primID = -1;
    }
    intersect(rays);
    for (int row = 0; row < SIDE && top + row < view.height; row++) {
        for (int k = 0; k < SIDE && left + k < view.width; k++) ids[(size_t) (top + row) * view.width + left + k] = rays[row * SIDE + k].hit.primID;
    }
}

static double render(void) {
    double m[16], inverse[4][4], start;
    get(&view, sizeof view), get(m, sizeof m), start = omp_get_wtime();
#define M(row, column) m[4 * ((i + row) % 4) + (j + column) % 4]
    double determinant = 0;
    for (int k = 0; k < 16; k++) { /* By cofactors. */
        int i = k / 4, j = k % 4;
        inverse[j][i] = ((i + j) % 2 ? -1 : 1) * (M(1, 1) * (M(2, 2) * M(3, 3) - M(2, 3) * M(3, 2))
            - M(1, 2) * (M(2, 1) * M(3, 3) - M(2, 3) * M(3, 1)) + M(1, 3) * (M(2, 1) * M(3, 2) - M(2, 2) * M(3, 1)));
        determinant += i == 0 ? m[j] * inverse[j][0] : 0;
    }
    for (int k = 0; k < 16; k++) inverse[k / 4][k % 4] /= determinant;
    ids = resize(ids, 4L * view.width * view.height);
#pragma omp parallel for schedule(dynamic) num_threads(load.threads)
    for (int top = 0; top < view.height; top += SIDE) {
        for (int left = 0; left < view.width; left += SIDE) cast(inverse, left, top);
    }
    double seconds = omp_get_wtime() - start;
    put("IDS4", ids, 4L * view.width * view.height);
    return seconds;
}

int main(void) {
    put("HSRW", (int32_t[]){1, 0}, 8); /* Version 1; it claims nothing. */
    for (char tag[4]; fflush(stdout), get(tag, 4), 1;) {
        double seconds = memcmp(tag, "LOAD", 4) == 0 ? prepare() : render();
        put("DONE", &load.threads, 4), put("", &seconds, 8);
    }
}
