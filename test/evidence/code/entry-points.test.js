import { expect, test } from 'vitest';
import { codeOf, lines } from './support.js';

const CASES = {
  'Express, with a router from another file': [
    {
      'app.js':
        "import express from 'express';\nimport orders from './orders.js';\nconst app = express();\napp.use('/api', orders);",
      'orders.js': lines(
        "import { Router } from 'express';",
        'const router = Router();',
        "router.route('/orders').get(list).post(create);",
        "axios.get('/elsewhere', options);",
        'export default router;',
      ),
      'test/app.test.js': "app.get('/only-in-a-test', () => {});",
    },
    ['route GET /api/orders', 'route POST /api/orders'],
  ],
  Fastify: [
    { 'app.js': "import f from 'fastify';\nf().route({ method: 'PUT', url: '/orders/:id', handler });" },
    ['route PUT /orders/:id'],
  ],
  Nest: [
    { 'a.ts': "@Controller('orders')\nclass Orders {\n@Delete(':id')\nremove() {}\n}" },
    ['route DELETE /orders/:id'],
  ],
  Next: [
    {
      'package.json': '{"dependencies": {"next": "15"}}',
      'app/(shop)/orders/[id]/page.js': 'export default function () {}',
      'app/api/orders/route.ts': 'export function POST() {}',
    },
    ['page /orders/:id', 'route POST /api/orders'],
  ],
  'a folder named pages, without its framework': [{ 'pages/cart.js': 'export default function () {}' }, []],
  Nuxt: [
    {
      'package.json': '{"dependencies": {"nuxt": "3"}}',
      'server/api/cart.post.ts': 'export default handler(() => 1);',
    },
    ['route POST /api/cart'],
  ],
  SvelteKit: [
    {
      'package.json': '{"dependencies": {"@sveltejs/kit": "2"}}',
      'src/routes/cart/+server.ts': 'export function GET() {}',
    },
    ['route GET /cart'],
  ],
  Remix: [
    {
      'package.json': '{"dependencies": {"@remix-run/node": "2"}}',
      'app/routes/cart.$id.ts': 'export function action() {}',
    },
    ['route POST /cart/:id'],
  ],
  'React Router': [
    { 'App.tsx': 'export const App = () => <Route path="/shop"><Route path="cart" element={<Cart />} /></Route>;' },
    ['component App', 'page /shop/cart'],
  ],
  'Vue Router': [
    { 'routes.js': "export default [{ path: '/cart', component: Cart }];", 'Cart.vue': '<template><b/></template>' },
    ['component Cart', 'page /cart'],
  ],
  commander: [
    {
      'cli.js':
        "import { program } from 'commander';\nprogram.command('ship <id>').option('-f, --force', 'Skip checks');",
    },
    ['command ship', 'flag --force'],
  ],
  Flask: [
    {
      'orders.py':
        'from flask import Blueprint\nbp = Blueprint("o", __name__)\n@bp.route("/<id>", methods=["PUT"])\ndef put(id): pass',
      'app.py': 'from orders import bp\napp.register_blueprint(bp, url_prefix="/orders")',
    },
    ['route PUT /orders/<id>'],
  ],
  'nested Flask blueprints, with routes in another file': [
    {
      'shop/__init__.py': lines(
        'from flask import Blueprint',
        'api = Blueprint("api", __name__, url_prefix="/unused")',
        'orders = Blueprint("orders", __name__, url_prefix="/orders")',
        'api.register_blueprint(orders)',
      ),
      'shop/views.py': 'from . import orders\n@orders.route("/<id>")\ndef read(id): pass',
      'app.py':
        'from shop import api\ndef create():\n    app = Flask()\n    app.register_blueprint(api, url_prefix="/v1")',
    },
    ['route GET /v1/orders/<id>'],
  ],
  'Flask blueprints that are local to a function': [
    {
      'app.py': lines(
        'def create():',
        '    bp = Blueprint("o", __name__, url_prefix="/unused")',
        '    @bp.route("/new")\n    def new(): pass',
        '    app.register_blueprint(bp, url_prefix="/orders")',
      ),
    },
    ['route GET /orders/new'],
  ],
  'Python paths in constants and settings': [
    {
      'paths.py': 'ROOT = "/api"\nV1 = ROOT + "/v1"\nCART = f"{V1}/cart"\nBASE = os.environ["BASE"]',
      'app.py': lines(
        'from flask import Blueprint\nimport paths\nfrom paths import BASE, CART, V1',
        '@app.route(CART)\ndef cart(): pass',
        '@app.post(f"{paths.V1}/pay")\ndef pay(): pass',
        'bp = Blueprint("o", __name__)\napp.register_blueprint(bp, url_prefix=BASE)',
        '@bp.get("/orders")\ndef orders(): pass',
      ),
    },
    [`route GET $\{BASE}/orders`, 'route GET /api/v1/cart', 'route POST /api/v1/pay'],
  ],
  'Express, with a prefix in a constant and a middleware in its place': [
    {
      'config.js': "export const config = { api: { prefix: '/api' } };\nexport function auth() {}",
      'app.js': lines(
        "import express from 'express';\nimport { auth, config } from './config.js';",
        'const [app, open, closed] = [express(), express.Router(), express.Router()];',
        "open.get('/open', list);\nclosed.get('/closed', list);",
        'app.use(config.api.prefix, open);\napp.use(auth, closed);',
      ),
    },
    ['route GET /api/open', 'route GET /closed'],
  ],
  FastAPI: [
    {
      'a.py':
        'from fastapi import APIRouter\nrouter = APIRouter(prefix="/orders")\n@router.get("/{id}")\ndef read(id): pass',
    },
    ['route GET /orders/{id}'],
  ],
  Django: [
    {
      'urls.py': 'from django.urls import include, path\nurlpatterns = [path("shop/", include("shop.urls"))]',
      'shop/urls.py': 'from django.urls import re_path\nurlpatterns = [re_path(r"^orders/(?P<id>\\d+)$", view)]',
      'shop/migrations/0001_initial.py': 'operations = []',
    },
    ['migration 0001_initial.py', 'route ANY /shop/orders/{id}'],
  ],
  'Django REST framework': [
    {
      'urls.py': lines(
        'from django.urls import include, path',
        'from rest_framework.routers import SimpleRouter',
        'from views import OrderViewSet',
        'router = SimpleRouter()',
        'router.register("orders", OrderViewSet)',
        'urlpatterns = [path("api/", include(router.urls))]',
      ),
      'views.py': lines(
        'class UnusedViewSet(ModelViewSet): pass',
        'class OrderViewSet(ModelViewSet):',
        '    def perform_destroy(self, order): pass',
        '    @action(detail=True, methods=["post"], url_path="call-off")',
        '    def cancel(self, request, pk): pass',
      ),
    },
    [
      'route ANY /api/orders/',
      'route ANY /api/orders/{pk}/',
      'route DELETE /api/orders/{pk}/',
      'route POST /api/orders/{pk}/call-off/',
    ],
  ],
  Starlette: [{ 'a.py': 'routes = [Route("/cart", cart, methods=["POST"])]' }, ['route POST /cart']],
  click: [
    {
      'cli.py': lines(
        'import click',
        '@click.group()\ndef cli(): pass',
        '@cli.group()\ndef db(): pass',
        '@db.command()\n@click.option("--force")\ndef drop_all(force): pass',
      ),
    },
    ['command cli', 'command db', 'command db drop-all', 'flag --force'],
  ],
  argparse: [
    { 'cli.py': 'ship = parsers.add_parser("ship")\nship.add_argument("--force")' },
    ['command ship', 'flag --force'],
  ],
  Celery: [{ 'jobs.py': '@shared_task\ndef expire(): pass' }, ['job expire']],
  'net/http': [
    { 'a.go': 'package a\nfunc routes(mux *http.ServeMux) { mux.HandleFunc("POST /orders/{id}", pay) }' },
    ['route POST /orders/{id}'],
  ],
  gin: [
    { 'a.go': 'package a\nfunc routes() {\nr := gin.New()\nv1 := r.Group("/v1")\nv1.GET("/orders", list)\n}' },
    ['route GET /v1/orders'],
  ],
  'gRPC, with and without a gateway': [
    {
      'a.go': lines(
        'package a',
        'func (s *S) GetOrder(ctx context.Context, r *pb.GetOrderRequest) {}',
        'func (s *S) Ping(ctx context.Context, r *pb.PingRequest) {}',
      ),
      'a.proto':
        'service S {\n rpc GetOrder(A) returns (B) {\n option (google.api.http) = {get: "/v1/{name=orders/*}"};\n }\n}',
    },
    ['route GET /v1/orders/{id}', 'route RPC Ping'],
  ],
  cobra: [
    {
      'main.go':
        'package main\nvar c = &cobra.Command{Use: "ship ID"}\nfunc main() { c.Flags().Bool("force", false, "Skip") }',
    },
    ['command go run .', 'command ship', 'flag --force'],
  ],
  Spring: [
    {
      'A.java':
        '@RequestMapping("/orders") class A {\n@PostMapping("/{id}") void pay() {}\n@Scheduled(cron = "@daily") void expire() {}\n}',
    },
    ['job A.expire', 'route POST /orders/{id}'],
  ],
  'JAX-RS': [
    { 'A.java': 'import jakarta.ws.rs.GET;\n@Path("/orders") class A { @GET @Path("{id}") void read() {} }' },
    ['route GET /orders/{id}'],
  ],
  picocli: [
    {
      'A.java':
        'import picocli.CommandLine;\n@Command(name = "ship") class A { @Option(names = {"-f", "--force"}) boolean f; }',
    },
    ['command ship', 'flag --force'],
  ],
  'an npm library': [
    {
      'package.json': '{"name": "shop", "main": "dist/index.js", "bin": "src/cli.ts"}',
      'src/index.ts': "export { pay } from './pay.js';",
      'src/pay.ts': 'export function pay() {\nretry({ onFail() {} });\n}\nexport function inner() {}',
      'src/cli.ts': 'run();',
    },
    ['api pay', 'command shop'],
  ],
};

test.each(Object.entries(CASES))('the entry points of %s', async (_, [files, expected]) => {
  const found = (await codeOf(files)).entryPoints();
  expect(found.map(({ kind, name }) => `${kind} ${name}`).sort()).toEqual(expected);
});
