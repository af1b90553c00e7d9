import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import { launchOptions } from '@/scripts/chromium';
import { check } from './support/lesson';
import { card, connection, dock, join, RIGHT_CHOICE, rowOf } from './support/room';
import { serve, startPoll, startRoom } from './support/room';
import { alert, button, downloadWith, withoutEditor } from './support/workbench';

const test = base.extend<{ startServer: (...args: string[]) => any; newBrowser(): Promise<Page> }>({
  startServer: async ({ browserName: _name }, use, { outputDir }) => {
    const servers = [];
    await use(async (...args) => servers[servers.push(await serve(outputDir, ...args)) - 1]);
    await Promise.all(servers.map((server) => server.kill()));
  },
  newBrowser: async ({ browser }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(await browser.newContext());
      const page = await contexts.at(-1).newPage();
      await withoutEditor(page);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

// Made-up names for this machine. Pages under them are no secure context, as in a classroom.
const RULES = '--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP lab.example 127.0.0.1';
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, RULES] } });

const HOSTILE = '=1+1<img src=x>';

test('a class on plain HTTP joins, is checked, polled and helped, and is exported', async ({
  page: board,
  startServer,
  newBrowser,
}) => {
  const server = await startServer();
  const classroom = `http://classroom.test:${server.port}`;
  await board.goto(`${server.site}workshop/room`);
  const code = await startRoom(board);
  await expect(card(board, 'How to join')).toContainText('Nobody else can join yet');

  const [laptop, phone] = [await newBrowser(), await newBrowser()];
  await join(laptop, `${classroom}/join#${code}`, HOSTILE);
  expect(await laptop.evaluate(() => isSecureContext)).toBe(false);
  await phone.goto(`${classroom}/join`);
  await phone.getByLabel('Room code').fill('BBBBBB');
  await phone.getByLabel('Nickname').fill('__proto__');
  await button(phone, 'Join').click();
  await expect(alert(phone, 'no room with this code')).toBeVisible();
  await phone.getByLabel('Room code').fill(` ${code.toLowerCase()} `);
  await button(phone, 'Join').click();
  await expect(board.getByText('2 joined, 2 online')).toBeVisible();

  await test.step('an invitation and a poll wait for the learner', async () => {
    await laptop.getByRole('link', { name: 'Open the course' }).click();
    await expect(laptop).toHaveURL(`${classroom}/#course`);
    await expect(dock(laptop)).toBeVisible();
    await button(laptop, 'I’m stuck').focus();
    await startPoll(board);
    await button(board, 'Invite everyone').click();
    await expect(dock(laptop).getByRole('button')).toHaveText([
      /Room/,
      /stuck/,
      'Poll',
      'Invitation',
    ]);
    await expect(button(laptop, 'I’m stuck')).toBeFocused();
    await expect(laptop.getByRole('dialog')).toHaveCount(0);
    await expect(laptop).toHaveURL(`${classroom}/#course`);
    await button(laptop, 'Invitation').click();
    await laptop.getByRole('link', { name: 'Go to the lesson' }).click();
    await expect(rowOf(board, HOSTILE)).toContainText('here now');
  });

  await test.step('results arrive, and code only when it is shared', async () => {
    await check(laptop, /^1 of 4 checks passed/);
    await expect(rowOf(board, HOSTILE)).toContainText('1/4');
    await expect(card(board, 'Fails most')).toContainText('cut at any byte');
    await button(laptop, 'I’m stuck').click();
    await expect(card(board, 'Stuck')).toContainText(HOSTILE);
    await expect(button(board, `Code of ${HOSTILE}`)).toHaveCount(0);

    await button(laptop, 'Room').click();
    await button(laptop, 'Share my code').click();
    await button(board, `Code of ${HOSTILE}`).click();
    await expect(board.getByRole('dialog')).toContainText('JSON.parse');
    await button(laptop, 'Stop sharing').click();
    await expect(board.getByRole('dialog')).not.toContainText('JSON.parse');
    await button(board, 'Close').click();
    await button(board, `Helped ${HOSTILE}`).click();
    await expect(button(laptop, 'I’m stuck')).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('the poll is counted and revealed', async () => {
    await phone.getByText('What leads up to it').click();
    await expect(card(phone, 'Poll').getByText('JSON.parse')).toBeVisible();
    await card(phone, 'Poll').getByRole('radio').nth(RIGHT_CHOICE).check();
    await expect(card(board, 'Poll').getByRole('listitem').nth(RIGHT_CHOICE)).toContainText(
      '1 · 100%',
    );
    await button(board, 'Reveal the answer').click();
    await expect(card(phone, 'Poll')).toContainText(/\(your answer\)\s+Right/);
  });

  const csv = readFileSync(await downloadWith(board, 'Export CSV'), 'utf8').split('\r\n');
  expect(csv[1]).toContain(`"'${HOSTILE}",0,"1 of 4",1,`);
  expect(csv[2]).toMatch(/^"__proto__",0,.*,1$/);

  await test.step('only the secret link opens the board', async () => {
    await button(board, 'Instructor link').click();
    const link = new URL(await board.getByLabel('Secret link').inputValue());
    const secret = /secret=(\w+)/.exec(link.hash)[1];
    await board.keyboard.press('Escape');

    const page = `${classroom}/workshop/room`;
    await phone.goto(page + new URL(board.url()).hash);
    await expect(alert(phone, 'This browser cannot open that room')).toBeVisible();
    await expect(button(phone, 'Start a room')).toHaveCount(0);
    await phone.goto(page + link.hash.slice(0, -1));
    await expect(alert(phone, 'This link opens no room')).toBeVisible();
    await phone.goto(page + link.hash);
    await expect(rowOf(phone, HOSTILE)).toBeVisible();
    await expect(phone).toHaveURL(`${page}#room=${code}`);

    const opened = phone.context().waitForEvent('page');
    await phone.getByRole('link', { name: 'Projector view' }).click();
    const projector = await opened;
    await expect(projector.getByRole('img', { name: 'QR code' })).toBeVisible();
    await expect(projector.getByRole('main')).toContainText(`${classroom}/join`);
    expect(projector.url() + (await projector.content()) + server.log()).not.toContain(secret);
    await expect(projector.getByRole('main')).not.toContainText('__proto__');
  });

  await button(board, 'End room').click();
  await button(board, 'End and delete').click();
  await expect(alert(board, 'The room has ended')).toBeVisible();
  await expect(button(laptop, 'Out of the room')).toBeVisible();
});

test('a killed server comes back with every result, and catches up', async ({
  page: board,
  startServer,
  newBrowser,
}) => {
  const server = await startServer();
  await board.goto(`${server.site}workshop/room`);
  const address = `${server.site}join#${await startRoom(board)}`;
  await startPoll(board);

  const [gone, working] = [await newBrowser(), await newBrowser()];
  await join(gone, address, 'Gone');
  await gone.getByRole('radio').first().check();
  await expect(card(board, 'Poll')).toContainText('1 of 1 answered');
  await gone.close();
  await join(working, address, 'Working');
  await working.goto(`${server.site}learn/fragmentation`);
  await check(working, /^1 of 4 checks passed/);

  await server.kill();
  await expect(connection(board)).toHaveText('Reconnecting…');
  await expect(dock(working)).toContainText('reconnecting');
  await check(working, /^1 of 4 checks passed/);
  await button(working, 'Poll').click();
  await working.getByRole('dialog').getByRole('radio').first().check();

  await startServer('--port', server.port);
  await expect(card(board, 'Poll')).toContainText('2 of 2 answered');
  await expect(rowOf(board, 'Gone').getByRole('img', { name: 'offline' })).toBeVisible();
  await button(board, 'Working').click();
  await expect(board.getByRole('dialog')).toContainText('1 of 4 passed, on attempt 2');
});

test('a domain name works only when the server is told of it', async ({ page, startServer }) => {
  const server = await startServer();
  const origin = `http://lab.example:${server.port}`;
  await page.goto(`${origin}/join`);
  await expect(page.getByRole('main')).toContainText(`--origin ${origin}`);

  await server.kill();
  await startServer('--port', server.port, '--origin', origin);
  await page.goto(`${server.site}workshop/room`);
  const code = await startRoom(page);
  await expect(card(page, 'How to join')).toContainText(`${origin}/join`);
  await join(page, `${origin}/join#${code}`, 'Sam');
});

test('a learner’s tabs share one row, and leaving in one leaves in all', async ({
  page: board,
  startServer,
  newBrowser,
}) => {
  const { site } = await startServer();
  await board.goto(`${site}workshop/room`);
  const first = await newBrowser();
  await join(first, `${site}join#${await startRoom(board)}`, 'Sam');
  const second = await first.context().newPage();
  await second.goto(`${site}no-such-page`);
  await button(second, 'I’m stuck').click();
  await expect(button(first, 'I’m stuck')).toHaveAttribute('aria-pressed', 'true');
  await expect(card(board, 'Stuck')).toContainText('1 waiting');
  await expect(board.getByText('1 joined, 1 online')).toBeVisible();

  await button(first, 'Leave the room').click();
  await button(first, 'Leave').click();
  await expect(dock(second)).toHaveCount(0);
  await expect(board.getByText('1 joined, 0 online')).toBeVisible();
  await expect(card(board, 'Stuck')).toContainText('Nobody is waiting');
});

test('a static host says how to get a room, and a lesson never asks for one', async ({ page }) => {
  const asked = [];
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.route('**/api/room', (route) => {
    asked.push(route.request().url());
    return route.fulfill({ status: 404, contentType: 'text/html', body: '<h1>Not found</h1>' });
  });
  await withoutEditor(page);
  await page.goto('/learn/fragmentation');
  await check(page, /checks passed/);
  expect(asked).toEqual([]);
  expect(await page.evaluate(() => localStorage.getItem('stdio-lab-room'))).toBeNull();

  for (const path of ['/join', '/workshop/room']) {
    await page.goto(path);
    await expect(card(page, 'This site has no live room')).toContainText('--host 0.0.0.0');
  }
});
