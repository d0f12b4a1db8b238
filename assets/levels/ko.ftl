### Model-made. No native speaker has read it.

level-brawl = 난투
    .description = 쓰러져도 금방 부활해요. 2분 동안 가장 많이 처치하세요.

level-bubbles = 물방울
    .description = 2 대 2. 폭발에 맞으면 물방울에 갇혀요. 팀원은 구해 줄 수 있고, 상대는 터뜨릴 수 있어요.

level-canvas = 도화지
    .description = 폭발이 바닥을 칠해요. 시간이 끝날 때 내 색이 가장 많으면 이겨요.

level-chain = 연쇄 폭발
    .description = 폭탄도 많고 화력도 세요. 불씨 하나에 맵 절반이 터져요.

level-classic = 클래식
    .description = 격자 기둥 사이에 상자가 가득해요.

level-crossfire = 십자 포화
    .description = 물을 사이에 둔 2 대 2. 먼저 여섯 번 처치하는 팀이 이겨요.

level-crowd = 북새통
    .description = 플레이어는 여덟, 공간은 비좁아요.

level-duel = 결투
    .description = 작은 맵에서 처음부터 무장하고 붙는 1 대 1.

level-factory = 공장
    .description = 벨트가 공장을 빙 돌아요. 폭탄을 올려놓으면 딴 데서 터져요.

level-fortress = 요새
    .description = 직접 그린 맵이에요. 좋은 아이템일수록 두꺼운 벽 뒤에 있어요.

level-gallery = 회랑
    .description = 길은 길고 폭발은 짧아요. 내 폭탄 위에서 한 번 더 누르면 나머지를 한 줄로 놓아요.

level-haunt = 유령 덤불
    .description = 모두 유령이라 상자를 통과해요. 상자에 숨되, 불탈 때는 피하세요.

level-islands = 섬마을
    .description = 폭발은 물을 건너지만 나는 못 건너요. 폭탄 위에서 한 번 더 눌러 건너편으로 던지세요.

level-jumble = 뒤죽박죽
    .description = 얼음, 벨트, 워프, 연못, 화약통이 라운드마다 새로 섞여요. 아이템과 저주도 전부 나와요.

level-labyrinth = 미궁
    .description = 순환로가 드문 커다란 미로. 어딜 가나 막다른 길이에요.

level-last-stand = 최후의 저항
    .description = 다 함께 90초를 버티세요. 한 명은 꼭 살아남아야 해요.

level-maze = 미로
    .description = 돌아 나갈 길이 넉넉한 미로. 길을 뚫고 무장해서 상대를 몰아넣으세요.

level-paint-shop = 페인트 공장
    .description = 2 대 2. 벨트에 폭탄을 실어 보내 상대의 등 뒤를 칠하세요.

level-pinball = 핀볼
    .description = 발로 찬 폭탄은 막히면 튕기고, 화살표를 따라 모퉁이를 돌아요.

level-powder = 화약고
    .description = 상자 셋 중 하나는 화약통이라 한 방에 다 터질 수도 있어요. 여기서는 보호막이 중첩돼요.

level-rink = 아이스링크
    .description = 얼음 위에서는 손을 떼도 미끄러져요. 모두 킥을 쓰니 날아오는 퍽을 조심하세요.

level-rodeo = 로데오
    .description = 알에서 탈것을 얻으세요. 한 번 대신 맞아 주고, 아이템 버튼으로 특기를 써요.

level-royal-maze = 왕실 미로
    .description = 왕관을 쓰고 덤불 사이를 달리세요. 길이 이어져 있기를 빌면서요.

level-temple = 워프 신전
    .description = 워프는 신전 건너편의 짝으로 이어져요. 폭발은 따라오지 못해요.

level-throne-room = 왕좌의 방
    .description = 길을 뚫어 왕관을 차지하고 지키세요. 왕관을 쓰면 폭탄을 못 놓고, 맞으면 떨어뜨려요.
